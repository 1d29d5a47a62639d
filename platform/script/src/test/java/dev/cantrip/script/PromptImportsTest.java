package dev.cantrip.script;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cantrip.script.prompt.Session;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A module that the game has loaded does not run again when the prompt imports it. */
class PromptImportsTest extends InWorkshop {
    private static final String MAIN = Workshop.IMPORTS + """
            export { config } from './config.js';
            console.log('ran');
            const Stats = attributeSet('Stats', { Health: 10 });
            export const Bite = effect('Bite', { modifiers: [{ attribute: 'Health', subtract: 1 }] });
            export const heard = ((count) => { on('attribute', () => { count++; }); return () => count; })(0);
            export const bitten = ((map) => () => map)(new Map());
            export const sets = [Stats];
            export const bite = (target) => { target.apply(Bite); bitten().set(target, target.Health); return target; };
            export const heal = (name, add) => effect(name, { modifiers: [{ attribute: 'Health', add }] });
            export const curse = ({ target, out }) => out.subtract('Health', target.Health / 2);
            export class Dice { constructor(sides) { this.sides = sides; } get mean() { return (this.sides + 1) / 2; } }
            export const fail = () => missing;
            export default () => { spawn('rat', { sets: [Stats] }); };
            """;

    private Scripts scripts;
    private Session session;

    @BeforeEach
    void importMain() {
        shop.write("config.js", """
                console.log('configured');
                export const config = ((kept) => () => kept)({ rate: 2, list: [1, { a: 2 }] });
                """);
        shop.write("main.js", MAIN);
        scripts = shop.load("main.js");
        scripts.runScene(Workshop.MAIN);
        session = shop.session();
        session.eval("import('./main.js').then((module) => { globalThis.main = module; })");
    }

    private String eval(String line) {
        return session.eval(line).text();
    }

    @Test
    void eachModuleRunsOnceHoweverItIsReached() {
        shop.write("extra.js", """
                import scene, { heard } from './main.js';
                console.log('extra');
                export const count = () => `${heard()} ${typeof scene}`;
                """);
        eval("import('./config.js'); import('./sub/../main.js'); import('./extra.js')");
        eval("import('./extra.js').then((module) => { globalThis.extra = module; })");

        assertThat(eval("rat.base.Health = 5; main.heard()")).isEqualTo("1");
        assertThat(eval("extra.count()")).isEqualTo("'1 function'");
        assertThat(shop.printed).containsExactly("configured", "ran", "extra");
    }

    @Test
    void itsExportsAreTheOnesThatTheRulesUse() {
        assertThat(eval("[main.Bite === Bite, main.bite(rat) === rat, main.bitten().get(rat)]"))
                .isEqualTo("[true, true, 9]");
        assertThat(eval("main.bitten()")).isEqualTo("Map { rat => 9 }");
        assertThat(eval("spawn({ sets: main.sets }).Health")).isEqualTo("10");
        assertThat(eval("new main.Dice(6).mean")).isEqualTo("3.5");

        eval("main.config().rate = 3; main.config().list.push(4)");
        eval("import('./config.js').then((module) => { globalThis.config = module.config(); })");
        assertThat(eval("config")).isEqualTo("{ rate: 3, list: [1, { a: 2 }, 4] }");
        assertThat(eval("JSON.stringify({ ...config })")).isEqualTo("'{\"rate\":3,\"list\":[1,{\"a\":2},4]}'");
        assertThat(eval("[config.list.pop(), config.list.map((item) => typeof item)]"))
                .isEqualTo("[4, ['number', 'object']]");
    }

    @Test
    void aMistakeInItIsAtItsOwnLine() {
        assertThatThrownBy(() -> eval("main.fail()")).hasMessageContainingAll("main.js:13:27", "'missing'");
    }

    @Test
    void whatWasImportedOutlastsAReloadAndANewImportSeesTheNewModule() {
        eval("main.heal('Mend', 10); effect('Curse', { executions: [execution('curse', main.curse)] })");
        shop.write("main.js", MAIN + "export const added = 1;");
        shop.load("main.js");
        scripts.close();

        assertThat(eval("rat.apply('Mend'); rat.apply('Curse'); rat.Health")).isEqualTo("10");
        eval("import('./main.js').then((module) => { globalThis.main = module; })");
        assertThat(eval("[main.added, main.heard()]")).isEqualTo("[1, 2]");
    }
}
