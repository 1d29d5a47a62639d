package dev.cantrip.script;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.script.prompt.Session;
import org.junit.jupiter.api.Test;

/** What the short cuts between Java and scripts must not change. */
class BridgeTest extends InWorkshop {
    @Test
    void aKeyThatObjectsInheritIsAnOrdinaryKey() {
        shop.write("t.csv", "---,__proto__,toString\nrow,1,2");
        shop.run(Workshop.IMPORTS + """
                const { row } = importTable('t.csv');
                console.log(Object.entries(row).join(' '));
                """);

        assertThat(shop.printed).containsExactly("__proto__,1 toString,2");
    }

    @Test
    void anObjectThatInheritsFromAnEntityIsNotThatEntity() {
        Session session = shop.arena();

        assertThat(session.eval("try { hero.is(Object.create(hero)) } catch (e) { e.message }")
                        .text())
                .contains("must be an entity");
    }

    @Test
    void aDeadEntitysVariableGivesWayEvenWhereNoLineNamesIt() {
        Session session = shop.arena();
        session.eval("var imp = spawn('imp'); function alive() { return imp.exists }");
        session.eval("1");
        session.eval("2");
        shop.game.world().entity("imp").orElseThrow().destroy();
        assertThat(session.eval("alive()").text()).isEqualTo("false");

        shop.game.world().spawn("imp");

        assertThat(session.eval("alive()").text()).isEqualTo("true");
    }
}
