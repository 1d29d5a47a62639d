package dev.cantrip.script;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cantrip.error.CantripException;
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

    /** A member that has been called some hundreds of times runs through classes of its own. */
    @Test
    void aBusyMemberGivesTheSameResultsAndTheSameLineForAMistake() {
        shop.write("busy.js", Workshop.IMPORTS + """
                tags('A.B');
                export default function () {
                  const e = spawn({ tags: ['A.B'] });
                  let held = 0;
                  for (let i = 0; i < 1000; i++) held += e.count('A');
                  console.log(held);
                  for (let i = 0; i < 1000; i++) {
                    e.count(i < 999 ? 'A' : 'C');
                  }
                }
                """);

        assertThatThrownBy(() -> shop.run("export { default } from './busy.js';"))
                .hasMessageContaining("There is no tag 'C'")
                .extracting(failure -> ((CantripException) failure).origin().text())
                .asString()
                .contains("i < 999");
        assertThat(shop.printed).containsExactly("1000");
    }

    @Test
    void aListenerThatTakesItsEventApartKeepsItsOwnValuesAcrossANestedEvent() {
        shop.run(Workshop.IMPORTS + """
                const Count = attributeSet('Count', { N: 0 });
                on('attribute', ({ entity, to }) => {
                  if (to < 3) entity.base.N = to + 1;
                  console.log(to);
                });
                export default () => { spawn({ sets: [Count] }).base.N = 1; };
                """);

        assertThat(shop.printed).containsExactly("3", "2", "1");
    }
}
