package dev.cantrip.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cantrip.effect.Calculation;
import dev.cantrip.effect.Hit;
import dev.cantrip.error.CantripException;
import dev.cantrip.feature.value.Types;
import dev.cantrip.script.ScriptLimits;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Game;
import dev.cantrip.world.Outcome;
import dev.cantrip.world.Source;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.assertj.core.api.AbstractThrowableAssert;
import org.junit.jupiter.api.Test;

/** Java calls what scripts export. */
class CallingScriptsTest extends Workspace {
    private static final String SAME = "export const same = (value) => value;\n";
    private static final String SLASH = "effect('Slash', { modifiers: [{ attribute: 'Health', subtract: 7 }] });\n";

    private AbstractThrowableAssert<?, ?> refused(String function, Object... arguments) {
        return assertThatThrownBy(() -> project.call(function, arguments)).isInstanceOf(CantripException.class);
    }

    @Test
    void plainValuesCrossBothWays() {
        play(SAME + "export const show = (...all) => JSON.stringify(all); export function nothing() {}");
        var player = project.game().world().players().add("ann");
        var nested = Map.of("__proto__", Arrays.asList(1.5, null, "é", true, goblin(), player), "0", Map.of());

        assertThat(project.call("same", nested)).isEqualTo(nested);
        assertThat(project.call("show", 1, 2L, 0.5f, 'c', null, List.of(List.of()), Map.of("a", false)))
                .isEqualTo("[1,2,0.5,\"c\",null,[[]],{\"a\":false}]");
        assertThat(project.call("show", (Object[]) null)).isEqualTo("[null]");
        assertThat(project.call("nothing")).isNull();
    }

    @Test
    void aResultCanBeAskedForByItsClass() {
        play(SAME);

        assertThat(project.call(int.class, "same", 3)).isEqualTo(3);
        assertThat(project.call(Long.class, "same", 1L << 40)).isEqualTo(1L << 40);
        assertThat(project.call(double.class, "same", 3)).isEqualTo(3.0);
        assertThat(project.call(boolean.class, "same", true)).isTrue();
        assertThatThrownBy(() -> project.call(int.class, "same", 2.5))
                .hasMessageContainingAll("main.js:4", "The result of 'same' must be a whole number", "not 2.5.");
        assertThatThrownBy(() -> project.call(Entity.class, "same"))
                .hasMessageEndingWith("a Java Entity, not undefined.");
    }

    @Test
    void aFunctionActsOnAnEntityThatIsGivenByItsHostObject() {
        play(SLASH + "export const slash = (target) => target.apply('Slash');");
        var mob = new Object();
        goblin().setHostObject(mob);

        assertThat(project.call(Outcome.class, "slash", mob).ok()).isTrue();
        assertThat(goblin().get("Health")).isEqualTo(93);
        goblin().destroy();
        refused("slash", mob).hasMessageContaining("Argument 1 of 'slash' is a java.lang.Object");
    }

    @Test
    void itFollowsReloadsThatSucceed() {
        play("export const price = () => 1;");
        assertThat(project.call("price")).isEqualTo(1.0);
        edit("export const price = () => 2;");
        assertThat(project.call("price")).isEqualTo(2.0);
        edit("export const price = (");
        assertThat(project.call("price")).isEqualTo(2.0);
        edit("export const prices = () => 3; export const Tax = 4;");

        assertThat(List.of("price", "prices", "Tax"))
                .filteredOn(project::hasFunction)
                .containsExactly("prices");
        refused("price").hasMessage("No script exports a function 'price'. Did you mean 'prices'?");
        refused("Tax").hasMessage("The export 'Tax' of 'main.js' must be a function, not 4.");
        project.close();
        refused("prices").hasMessageContaining("not loaded");
    }

    @Test
    void theMainScriptDecidesBetweenModules() {
        write("a.js", "export const only = () => 'a', both = () => 'a', chosen = () => 'a';");
        write("z.js", "export const both = () => 'z', chosen = () => 'z';");
        scriptPlugin("plugins/mod", "1.0.0", "", "export const only = () => 'mod', modded = () => 'mod';");
        play("import './a.js'; export { chosen } from './z.js';");

        assertThat(List.of("only", "chosen", "modded"))
                .map(name -> project.call(name))
                .containsExactly("a", "z", "mod");
        refused("both").hasMessageContaining("Both 'a.js' and 'z.js' export 'both'.");
    }

    @Test
    void aListenerInsideAScriptMayCallButACalculationMayOnlyRead() {
        options = options.withSource(Source.named("host")
                .add(Calculation.named("sly").computes(in -> project.call(double.class, "heal", in.target()))));
        script("main.js", SLASH + """
                attributeSet('Vitals', { Health: 100 });
                effect('Sly', { modifiers: [{ attribute: 'Health', add: 'sly' }] });
                export const heal = (who) => (who.base.Health += 2);
                export default () => spawn('goblin', { sets: ['Vitals'] }).apply('Slash');
                """);
        project = Project.open(folder, options);
        project.game().on(Hit.class, hit -> project.call("heal", hit.entity()));
        project.runScene();

        assertThat(goblin().get("Health")).isEqualTo(95);
        assertThatThrownBy(() -> damageOf("Sly")).hasMessageContaining("main.js:5");
        assertThat(goblin().get("Health")).isEqualTo(95);
    }

    @Test
    void aFunctionMayAskItsHostForAReloadOrRecurseThroughIt() {
        options = options.withFeature(game -> {
            game.exports().action("reload", "Reloads.", "reload()").does(world -> edit("export const old = () => 2;"));
            game.exports().query("again", "Calls.", "again()").returns(Types.DATA, world -> project.call("endless"));
        });
        play("import { again, reload } from 'host'; export const old = () => (reload(), 1), endless = () => again();");

        refused("endless").hasMessageContaining("Does 'endless' call itself");
        assertThat(project.call("old")).isEqualTo(1.0);
        assertThat(project.call("old")).isEqualTo(2.0);
    }

    @Test
    void aFailureOrAnEndlessLoopIsThrownAtItsLine() {
        options = options.withScripts(
                options.scripts().withLimits(ScriptLimits.defaults().withRuleTime(Duration.ofMillis(500))));
        play(SAME + """
                export function spin() { for (;;); }
                export function fail() { throw new Error('no'); }
                export async function later() {}
                """);

        refused("spin").hasMessageContainingAll("main.js:5", "the limit for");
        refused("fail").hasMessageContainingAll("main.js:6", "no");
        refused("later").hasMessageContaining("cannot be async");
        assertThat(project.call("same", 1)).isEqualTo(1.0);
    }

    @Test
    void whatCannotCrossIsNamed() {
        play(SAME + """
                export const set = () => ({ loot: [new Set()] }), code = () => same;
                export const loop = () => { const all = []; all.push(all); return all; };
                """);
        List<Object> loop = new ArrayList<>();
        loop.add(loop);

        refused("same", 0, List.of(new int[0])).hasMessageContaining("Argument 2 of 'same' contains a int[]");
        refused("same", Map.of(1, 2)).hasMessageContaining("the key '1', which is not a String");
        refused("same", Long.MIN_VALUE).hasMessageContaining("too large");
        refused("same", loop).hasMessageContaining("Does it contain itself?");
        try (var other = Game.with()) {
            refused("same", other.world().spawn("stranger")).hasMessageContaining("an entity of another game");
        }
        refused("set").hasMessageContaining("item 1 of 'loot' of the result of 'set' must be");
        refused("code").hasMessageContaining("The result of 'code' must be");
        refused("loop").hasMessageContaining("Does it contain itself?");
    }
}
