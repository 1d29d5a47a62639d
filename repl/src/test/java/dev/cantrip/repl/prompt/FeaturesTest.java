package dev.cantrip.repl.prompt;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cantrip.feature.PlainRule;
import dev.cantrip.feature.PromptDeclarations;
import dev.cantrip.feature.prompt.Explainer;
import dev.cantrip.feature.prompt.Style;
import dev.cantrip.feature.prompt.Text;
import dev.cantrip.repl.prompt.command.table.Commands;
import dev.cantrip.repl.prompt.console.Assistant.Suggestion;
import dev.cantrip.repl.prompt.console.Console;
import dev.cantrip.repl.prompt.live.Output;
import dev.cantrip.repl.prompt.live.Workbench;
import dev.cantrip.runtime.Project;
import dev.cantrip.runtime.ProjectOptions;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Source;
import dev.cantrip.world.rules.PromptItems;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the prompt makes of features that it has never heard of. */
class FeaturesTest {
    private Path folder;

    @BeforeEach
    void writeProject(@TempDir Path parent) throws IOException {
        folder = new Duel(parent).folder;
    }

    private static Source debts() {
        return Source.named("bank")
                .add(new Debts())
                .add(PlainRule.named(Debts.TERMS, "Fair").set(Debts.RATE, 0.25).build());
    }

    private static Source with(Consumer<PromptDeclarations> more) {
        return Source.named("extra").add(game -> more.accept(game.prompt()));
    }

    private Piped run(String input, Source... sources) {
        ProjectOptions options = ProjectOptions.defaults();
        for (Source source : sources) {
            options = options.withSource(source);
        }
        return Piped.run(folder, options, input.getBytes(UTF_8));
    }

    @Test
    void aKindOfRuleIsListedAndShown() {
        Piped piped = run(":list loanPolicies\n:list loan policy\n:show Fair\n:list", debts());

        assertThat(piped.out())
                .startsWith("Fair bank", "Fair bank", "loan policy Fair bank", "rate: 0.25")
                .contains("loanPolicies 1 Fair");
    }

    @Test
    void stateIsShownByItsCodecAndAnEventByItsFields() {
        Piped piped = run("""
                :advance 2
                :borrow hero goblin 30
                :borrow hero hero
                :advance 4
                :show hero
                goblin.destroy()
                :advance 6
                :show hero
                """, debts());

        assertThat(piped.err()).isEmpty();
        assertThat(piped.out())
                .containsSequence("hero borrowed amount 30, lender goblin", "Lent 30.")
                .containsSequence(
                        "debts", "owed", "to goblin, gold 30", "to hero, gold 1", "since at 2s", "timer due in 6s")
                .contains("to goblin (destroyed), gold 30")
                .endsWith("since at 2s", "late yes", "notes pay\\x1b[2J, now");
    }

    @Test
    void theWorldAndPlayersShowTheirStateAndAnEntityWithNoneHasNoSection() {
        Piped piped = run(":borrow hero goblin\n:show goblin\n:show\naddPlayer('you')\n:show you", debts());

        assertThat(piped.out())
                .doesNotContain("debts")
                .containsSequence("loans", "1")
                .endsWith("credit", "7");
    }

    @Test
    void aCommandsChangeIsUndoneOrRolledBackLikeALine() {
        Piped piped = run(":borrow hero goblin 3\n:undo\n:borrow hero goblin -1\n:show hero\n:undo", debts());

        assertThat(piped.out()).contains("Undid :borrow hero goblin 3").doesNotContain("debts");
        assertThat(piped.err())
                .containsExactly(
                        "line 3 A loan cannot be negative.",
                        "The line's changes were rolled back.",
                        "line 5 There is nothing to undo.");
    }

    @Test
    void onlyACommandThatChangedTheWorldKeepsATestFromBeingExported() {
        Source reader =
                with(prompt -> prompt.command("peek", "Look.", ":peek", List.of(), line -> List.of(Text.of("Seen."))));
        String export = ":export " + folder.resolve("a.test.js");

        Piped piped = run(":peek\n" + export + "\n:borrow hero goblin\n" + export, debts(), reader);

        assertThat(piped.out().get(1)).endsWith("and it passes.");
        assertThat(piped.err())
                .containsExactly("line 4 A test cannot repeat ':borrow hero goblin', since scripts run no commands."
                        + " Undo it, or start afresh with :reset.");
    }

    @Test
    void aCommandGetsHelpAndASentenceForEachWrongCall() {
        Piped piped = run(":help :borrow\n:borrow hero\n:bor hero gobiln\n:borrow hero goblin lots\n:borow", debts());

        assertThat(piped.out()).contains(":borrow ENTITY LENDER [AMOUNT]", "Borrow gold.", ":borrow hero goblin 5");
        assertThat(piped.err())
                .containsExactly(
                        "line 2 Usage: :borrow ENTITY LENDER [AMOUNT]",
                        "line 3 There is no entity 'gobiln'. Did you mean 'goblin'?",
                        "line 4 AMOUNT must be a number, not 'lots'.",
                        "line 5 There is no command ':borow'. Did you mean ':borrow'?");
    }

    @Test
    void aWholeNameIsNotTakenForTheStartOfAnother() {
        Source shorter =
                with(prompt -> prompt.command("re", "Re.", ":re", List.of(), line -> List.of(Text.of("Mine."))));

        assertThat(run(":re", shorter).out()).containsExactly("Mine.");
    }

    @Test
    void aNameThatIsTakenIsAMistakeThatGivesBoth() {
        Function<String, Source> claiming =
                name -> with(prompt -> prompt.command(name, "", "", List.of(), line -> List.of()));

        assertThatThrownBy(() -> claiming.apply("show"))
                .hasMessageEndingWith("Both the prompt and extra declare the command ':show'.");
        assertThatThrownBy(() -> claiming.apply("Two words")).hasMessageContaining("cannot name a command");
        assertThat(run("", debts(), claiming.apply("borrow")).err())
                .anyMatch(line -> line.matches("Both bank .* and extra .* declare the command ':borrow'\\."));
    }

    @Test
    void aFeatureCanWordAllOfItItself() {
        Source own = Source.named("bank").add(game -> {
            new Debts().declare(game);
            PromptDeclarations prompt = game.prompt();
            prompt.entitySection("Purse", entity -> List.of(Text.of(entity.name() + " is\033 poor")));
            prompt.ruleSection(Debts.TERMS, (rule, world) -> List.of(Text.of("at " + rule.get(Debts.RATE))));
            prompt.list(Debts.TERMS, "terms", rule -> "cheap");
            prompt.narrate(
                    Debts.Borrowed.class, (event, log) -> log.add(event.lender().name(), Style.GOOD, "lends", ""));
            prompt.why("debt", "For a debt it says whose fault it is.", new Blame());
        });
        own.add(PlainRule.named(Debts.TERMS, "Fair").set(Debts.RATE, 0.25).build());

        Piped piped =
                run(":borrow hero goblin\n:show hero\n:show Fair\n:list terms\n:why hero rent\n:why hero rant", own);

        assertThat(piped.out())
                .startsWith("goblin lends")
                .doesNotContain("debts")
                .endsWith(
                        "Purse",
                        "hero is\\x1b poor",
                        "loan policy Fair bank",
                        "at 0.25",
                        "Fair cheap bank",
                        "The landlord.");
        assertThat(piped.err())
                .containsExactly("line 6 hero has no attribute, ability or debt 'rant'. Did you mean 'rent'?");
    }

    @Test
    void codeThatFailsGivesOneSentenceAndTheRestGoesOn() {
        Source broken = with(prompt -> {
            prompt.command("boom", "Fail.", ":boom", List.of(), line -> {
                throw new IllegalStateException("no fuse");
            });
            prompt.entitySection("Meddling", entity -> {
                entity.setBase("Health", 1);
                return List.of();
            });
            prompt.narrate(Debts.Borrowed.class, (event, log) -> {
                throw new AssertionError("no words");
            });
        });

        Piped piped = run(":boom\n:borrow hero goblin\n:show hero\nhero.Health", debts(), broken);

        assertThat(piped.err())
                .singleElement()
                .asString()
                .endsWith("The command ':boom' failed: IllegalStateException: no fuse");
        assertThat(piped.out().get(0)).endsWith("The narrator failed: AssertionError: no words");
        assertThat(piped.out()).contains("Meddling", "to goblin, gold 1").endsWith("100");
    }

    @Test
    void aDeclaredEventIsInTheReplay() {
        Piped piped = run("""
                tags('Event.Beg')
                scenario('beg', () => { spawn('a').send('Event.Beg', { source: spawn('b') }); return { done: true } })
                :sim beg --replay 1
                """, debts());

        assertThat(piped.err()).isEmpty();
        assertThat(piped.out()).contains("0.000s a borrowed amount 5, lender b");
    }

    @Test
    void theCommandsAndTheLogFollowFeaturesAsTheyComeAndGo() {
        var printed = new StringWriter();
        var writer = new PrintWriter(printed);
        try (Project project = Project.open(folder)) {
            var bench = new Workbench(
                    project, new Output(Console.piped(InputStream.nullInputStream(), writer, writer)), false);
            var commands = new Commands(bench, ProjectOptions.defaults());
            Function<String, List<String>> offers = typed -> commands.complete(typed).suggestions().stream()
                    .map(Suggestion::text)
                    .toList();
            bench.worlds().start();
            List<String> own = offers.apply(":");
            assertThat(PromptItems.OWN_COMMANDS)
                    .containsAll(own.stream().map(name -> name.substring(1)).toList());

            project.game().swap(List.of(debts()), List.of());
            assertThat(offers.apply(":borrow hero ")).containsExactly("hero", "goblin");
            assertThat(offers.apply(":list ")).contains("loanPolicies");
            commands.run(":borrow hero goblin");
            assertThat(printed.toString()).contains("borrowed");

            commands.run(":undo");
            project.game().swap(List.of(Source.named("gone").retired("subsystem", "loans")), List.of("bank"));
            assertThat(offers.apply(":")).isEqualTo(own);
            assertThat(offers.apply(":list ")).doesNotContain("loanPolicies");
        }
    }

    private static final class Blame implements Explainer {
        @Override
        public Map<String, String> names(Entity entity) {
            return Map.of("rent", "debt");
        }

        @Override
        public List<Text> explain(Entity entity, String name) {
            return name.equals("rent") ? List.of(Text.of("The landlord.")) : List.of();
        }
    }
}
