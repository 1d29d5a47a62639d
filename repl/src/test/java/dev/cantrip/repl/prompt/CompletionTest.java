package dev.cantrip.repl.prompt;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.repl.prompt.command.table.Commands;
import dev.cantrip.repl.prompt.console.Assistant.Suggestion;
import dev.cantrip.repl.prompt.console.Console;
import dev.cantrip.repl.prompt.live.Output;
import dev.cantrip.repl.prompt.live.Workbench;
import dev.cantrip.runtime.Project;
import dev.cantrip.runtime.ProjectOptions;
import dev.cantrip.world.Checkpoint;
import dev.cantrip.world.Source;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class CompletionTest {
    private Project project;
    private Hints hints;

    @BeforeAll
    void open(@TempDir Path folder) throws IOException {
        project = Project.open(new Duel(folder).folder);
        project.runScene();
        project.session().eval("""
                inputContext('Road', [{ key: 'W', action: inputAction('Walk'), name: 'forward' }]);
                machine('Mood', { states: { Awake: {} } });
                calculation('half', () => 0.5);
                addPlayer('you');
                """);
        var nowhere = new PrintWriter(Writer.nullWriter());
        var bench = new Workbench(
                project, new Output(Console.piped(InputStream.nullInputStream(), nowhere, nowhere)), false);
        hints = new Hints(bench, new Commands(bench, ProjectOptions.defaults()));
    }

    @AfterAll
    void close() {
        project.close();
    }

    private List<String> texts(String typed) {
        return hints.complete(typed).suggestions().stream()
                .map(Suggestion::text)
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " -> ", quoteCharacter = '"', textBlock = """
            gob -> goblin
            exec -> execution
            goblin.A -> Armor Attack
            goblin.heal -> Health
            goblin.addS -> addSet
            goblin.base.M -> Mana MaxHealth
            world.random.c -> chance
            goblin.apply( -> Burn Fortify Strike
            goblin.apply(' -> Burn Fortify Strike
            hero.activate(' -> Zap
            goblin.has('State. -> State.Burning State.Stunned
            goblin.has({ none: ['State.S -> State.Stunned
            goblin.apply(Burn, { s -> source stacks
            goblin.apply(Burn, { source: her -> hero
            explain(goblin, 'M -> Mana MaxHealth
            on('a -> ability attribute
            on('effect', { effect: 'B -> Burn
            effect('A', { dur -> duration
            effect('A', { executions: [' -> damage
            effect('A', { modifiers: [{ a -> add addFinal against attribute
            effect('A', { modifiers: [{ attribute: 'H -> Health
            effect('A', { modifiers: [{ add: { source: 'At -> Attack
            effect('A', { stacking: { by: ' -> source target
            effect('A', { followUps: { expired: ['F -> Fortify
            ability('A', { cost: { Man -> Mana
            spawn('orc', { sets: [' -> Stats
            spawn('orc', { attributes: { H -> Health
            execution('a', ({ target, out }) => out.s -> source subtract succeed
            execution('a', (c) => c.out.add('Health', c.target.Ar -> Armor
            effect('A', { followUps: { e -> expired
            inputContext('A', [{ key: 'Sp -> SpaceBar
            inputContext('A', [{ key: 'W', action: 'W -> Walk
            inputAction('A', { triggers: ['p -> pressed
            inputAction('A', { triggers: [{ ho -> hold holdAndRelease
            inputAction('A', { triggers: [{ chord: ' -> Walk
            machine('A', { states: { Idle: { after: { d -> delay
            machine('A', { states: { Idle: { after: { to: ' -> Awake
            goblin.isIn(Mood, ' -> Awake
            you.press('leftsh -> LeftShift
            you.contexts.push(' -> Road
            you.remap(' -> forward
            on('state', { machine: ' -> Mood
            on('cue', { c -> change
            on('cue', { change: ' -> added executed removed
            on('tag', ({ entity }) => entity.addT -> addTag
            inputAction('A', { type: 'axis2 -> axis2d
            machine('A', { on: { 'State.B -> State.Burning
            calculation('a', ({ source }) => source.a -> Armor Attack
            execution('a', (c) => c.out.source.a -> add
            ability('A', { activate: ({ self }) => self.hand.g -> grab
            ability('A', { activate: ({ self }) => self.base.Ar -> Armor
            effect('A', { duration: ' -> half
            goblin.removeEffects('F -> Fortify
            inputAction('A', { modifiers: [{ swizzle: 'Z -> ZXY ZYX
            :play y -> you
            :re -> :reload :reset :restore
            :show B -> Burn
            :list e -> effects entities executions
            :why hero Z -> Zap
            :plot hero.Mana gob -> goblin.
            :plot goblin.H -> goblin.Health
            :plugin i -> install
            :help advanceU -> advanceUntil
            """)
    void offersWhatFits(String typed, String expected) {
        assertThat(String.join(" ", texts(typed))).isEqualTo(expected);
    }

    @Test
    void suggestionsAreDescribed() {
        assertThat(hints.complete("goblin.Arm").suggestions()).containsExactly(new Suggestion("Armor", "10"));
        assertThat(hints.complete("Fort").suggestions())
                .containsExactly(new Suggestion("Fortify", "effect, main.js:15"));
        assertThat(hints.complete("goblin.app").suggestions().get(0).description())
                .startsWith("Applies an effect");
    }

    @Test
    void filesAreOfferedByKind() {
        assertThat(texts(":load " + project.folder().getParent() + "/d")).containsExactly("duel/");
        assertThat(texts(":load " + project.folder() + "/")).containsExactly("main.js");
        assertThat(texts(":plugin install " + project.folder() + "/")).isEmpty();
    }

    @Test
    void noneOfTheUsersCodeIsRun() {
        project.session().eval("""
                var runs = 0;
                var box = { plain: { inner: 1 }, get lazy() { runs++; return { inner: 1 } } };
                var trap = new Proxy({}, { ownKeys() { runs++; return [] }, get() { runs++ } });
                function launch() { runs++; return goblin }
                """);

        assertThat(texts("box.")).containsExactly("lazy", "plain");
        assertThat(texts("box.plain.")).containsExactly("inner");
        assertThat(List.of("box.lazy.", "trap.", "trap.a.", "launch()."))
                .allMatch(typed -> texts(typed).isEmpty());
        assertThat(project.session().eval("runs").text()).isEqualTo("0");
    }

    @Test
    void aMemberThatIsAKeywordIsOffered() {
        project.session().eval("var box = { of: 1, default: 2 }");

        assertThat(texts("box.")).contains("of", "default");
    }

    @Test
    void aFeatureIsOfferedForAsLongAsItIsLoaded() {
        Map<String, String> offers = Map.of(
                "on('prov", "provoked",
                "on('provoked', { mood: 'see", "seething",
                "on('provoked', ({ by }) => by.grudge.", "against",
                "temper('Hot', { fus", "fuse",
                "temper('Hot', { mood: 'su", "sulky",
                "spawn('orc', { tem", "temper",
                "spawn('orc', { temper: 'Mil", "Mild",
                "goblin.grudge.", "against",
                ":help grud", "grudge",
                ":help provo", "provoked");
        assertThat(offers.keySet()).allSatisfy(typed -> assertThat(texts(typed)).isEmpty());

        Checkpoint before = project.game().checkpoint();
        project.game().load(Source.named("grudges").add(new Grudges()));
        try {
            project.session().eval("temper('Mild', { fuse: 9 })");
            offers.forEach((typed, expected) ->
                    assertThat(String.join(" ", texts(typed))).as(typed).isEqualTo(expected));
        } finally {
            before.restore();
            project.game().unload("grudges");
        }

        assertThat(offers.keySet()).allSatisfy(typed -> assertThat(texts(typed)).isEmpty());
    }
}
