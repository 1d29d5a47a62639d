package dev.cantrip.repl.prompt;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.runtime.ProjectOptions;
import dev.cantrip.script.typings.index.ApiIndex;
import dev.cantrip.script.typings.index.Topic;
import dev.cantrip.world.Source;
import dev.cantrip.world.rules.FeatureSet;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HelpTest {
    private Path project;

    @BeforeEach
    void write(@TempDir Path folder) throws IOException {
        project = new Duel(folder).folder;
    }

    private Piped run(String input) {
        var options =
                ProjectOptions.defaults().withSource(Source.named("grudges").add(new Grudges()));
        Piped piped = Piped.run(project, options, input.getBytes(StandardCharsets.UTF_8));
        assertThat(piped.err()).isEmpty();
        return piped;
    }

    @Test
    void everyFunctionShowsItsExample() {
        List<Topic> functions = ApiIndex.of(FeatureSet.BUILT_IN).topics().stream()
                .filter(Topic::isFunction)
                .toList();
        List<String> out = run(functions.stream()
                        .map(topic -> ":help " + topic.path())
                        .collect(Collectors.joining("\n")))
                .out();

        assertThat(functions).hasSizeGreaterThan(50).allSatisfy(topic -> {
            assertThat(topic.example()).isNotEmpty();
            assertThat(out)
                    .containsAll(topic.example().lines().map(String::strip).toList());
        });
    }

    @Test
    void aKindOfRuleShowsItsModuleAndOptions() {
        assertThat(run(":help temper").out())
                .containsExactly(
                        "temper(name: string, options: TemperOptions): Temper",
                        "Defines how an entity takes offence. From 'host'.",
                        "",
                        "TemperOptions",
                        "fuse How long it holds back.",
                        "mood How it starts.",
                        "",
                        "Example",
                        "temper('Hot', { fuse: 2 })");
    }

    @Test
    void anEventShowsItsFields() {
        assertThat(run(":help provoked").out())
                .containsExactly(
                        "Events.provoked: { entity: Entity; by: Entity; mood: 'sulky' | 'seething' }",
                        "Someone went too far. From 'host'.");
    }

    @Test
    void aPropertyListsItsOwnMembers() {
        assertThat(run(":help grudge").out())
                .containsExactly(
                        "View.grudge: GrudgeTable",
                        "Whom it resents. From 'host'.",
                        "against Gives how much it resents another.");
        assertThat(run(":help world").out())
                .startsWith("const world: world")
                .contains("player Finds a player by name.");
    }

    @Test
    void aMemberIsFoundByThePathThatAScriptWouldUse() {
        assertThat(run(":help goblin.grudge.against").out()).startsWith("GrudgeTable.against(other: View): number");
        assertThat(run(":help you.contexts.add").out().get(0)).startsWith("Contexts.add(");
        assertThat(run(":help goblin.count").out().get(0)).startsWith("View.count(");
    }

    @Test
    void eachModulesFunctionsAreListedAsText() {
        List<String> out = run(":help api").out();

        assertThat(out)
                .containsSubsequence("Functions", "Functions of 'host'", "temper Defines how an entity takes offence.");
        assertThat(out).anyMatch(line -> line.endsWith("fighting words.")).noneMatch(line -> line.contains("\u001b"));
    }

    @Test
    void anExportedTestImportsEachNameFromItsModule() {
        Path test = project.resolve("words.test.js");

        assertThat(run("goblin.base.Armor = insult().length\n:export " + test).out())
                .anyMatch(line -> line.endsWith("and it passes."));
        assertThat(test).content().contains("import { insult } from 'host';");
    }
}
