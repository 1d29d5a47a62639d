package dev.cantrip.repl.cli;

import static dev.cantrip.repl.cli.Result.ofCantrip;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CliTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "repl",
                "run",
                "play",
                "serve",
                "connect",
                "attach",
                "test",
                "check",
                "types",
                "new",
                "new project",
                "new plugin",
                "plugin",
                "plugin install",
                "plugin list",
                "plugin remove"
            })
    void everyCommandHasHelp(String command) {
        Result result =
                ofCantrip((Object[]) (command + " --help").split(" ", -1)).exited(0);

        assertThat(result.out()).startsWith("Usage: cantrip " + command + " ");
        assertThat(result.err()).isEmpty();
    }

    @Test
    void printsItsVersion() {
        assertThat(ofCantrip("--version").exited(0).out().lines())
                .containsExactly(
                        "cantrip 1.2.3",
                        "JDK " + System.getProperty("java.version") + " in " + System.getProperty("java.home"),
                        "Scripts: interpreter");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            tset              | cantrip has no command 'tset'. Did you mean 'test'?
            src               | put 'repl' or 'run' before it
            run --sead=1      | cantrip run has no option '--sead'. Did you mean '--seed'?
            run --seed 1.5    | A seed is a whole number
            run scr           | There is no file or folder 'scr'. Did you mean 'src'?
            run @pom.xml      | There is no file or folder '@pom.xml'.
            run . extra       | 'extra' is one argument too many
            --plugin gone.jar | There is no file or folder 'gone.jar'.
            plugin instal x   | Did you mean 'install'?
            new               | cantrip new needs a command: project, plugin.
            new project       | DIR
            """)
    void aWrongCallIsOneSentenceAndStatus2(String line, String message) {
        Result result = ofCantrip((Object[]) line.split(" ", -1)).exited(2);

        assertThat(result.err()).contains(message).hasLineCount(2);
        assertThat(result.out()).isEmpty();
    }

    @Test
    void aSceneLogsToStandardOutputAndWarnsToStandardError() throws IOException {
        write("main.js", "export default () => { console.log('result \\x1b[2J'); console.warn('careful'); };");

        Result result = ofCantrip("run", folder).exited(0);

        assertThat(result.out()).startsWith("result").hasLineCount(1).doesNotContain("\033");
        assertThat(result.err()).isEqualToIgnoringNewLines("careful");
    }

    @Test
    void theSeedCountsBeforeOrAfterTheCommand() throws IOException {
        write("main.js", "export default () => console.log(Math.random());");

        assertThat(ofCantrip("--seed", -7, "run", folder).exited(0).out())
                .isEqualTo(ofCantrip("run", folder, "--seed", -7).out())
                .isNotEqualTo(ofCantrip("run", folder).out());
    }

    @Test
    void aFailureShowsTheUsersLineAndAStackTraceOnlyOnRequest() throws IOException {
        write("main.js", "export default () => {\n  throw new Error('boom');\n};");

        assertThat(ofCantrip("run", folder).exited(1).err())
                .contains("main.js:2", "boom")
                .doesNotContain("dev.cantrip");
        assertThat(ofCantrip("run", folder, "--debug").exited(1).err()).contains("main.js:2", "at dev.cantrip");
    }

    @Test
    void runSaysHowToAddAMissingScene() throws IOException {
        write("main.js", "");

        assertThat(ofCantrip("run", folder).exited(1).err()).contains("export default");
    }

    @Test
    void checkReportsEveryMistakeWithoutRunningTheScene() throws IOException {
        write("main.js", """
                import { effect } from 'cantrip';
                effect('Burn', { duration: 4, peroid: 1 });
                effect('Chill', { duraton: 4 });
                export default () => console.log('scene');
                """);

        Result result = ofCantrip("check", folder).exited(1);

        assertThat(result.err()).containsSubsequence("main.js:2", "'period'", "main.js:3", "'duration'");
        assertThat(result.out()).isEqualToIgnoringNewLines("2 mistakes found.");
    }

    @Test
    void checkWarnsOfAStateThatCannotBeReachedButSucceeds() throws IOException {
        write("main.js", "import { machine } from 'cantrip'; machine('Door', { states: { Shut: {}, Locked: {} } });");

        Result result = ofCantrip("check", folder).exited(0);

        assertThat(result.err()).contains("main.js:1", "'Locked'").hasLineCount(1);
        assertThat(result.out()).isEqualToIgnoringNewLines("No mistakes found, and 1 warning.");
    }

    @Test
    void testEndsWithItsCountsAndWritesJUnitXmlWhateverTheNames() throws Exception {
        write("a.test.js", """
                import { expect, test } from 'cantrip';
                test('<passes> & "is quoted"', () => {});
                test('fails', () => { throw new Error('\\x1b ]]> \\ud800 \\uffff'); });
                """);
        Path report = folder.resolve("reports/junit.xml");

        Result result = ofCantrip("test", folder, "--junit", report).exited(1);

        assertThat(result.out())
                .contains("✓ <passes>", "✗ fails", "a.test.js:3")
                .doesNotContain("\033");
        assertThat(result.out().lines()).last().isEqualTo("1 passed, 1 failed");
        var xml =
                DocumentBuilderFactory.newDefaultInstance().newDocumentBuilder().parse(report.toFile());
        var path = XPathFactory.newDefaultInstance().newXPath();
        assertThat(path.evaluate("concat(//testsuite/@tests, ' ', //testsuite/@failures)", xml))
                .isEqualTo("2 1");
        assertThat(path.evaluate("//testcase[not(failure)]/@name", xml)).isEqualTo("<passes> & \"is quoted\"");
        assertThat(path.evaluate("//testcase[@name='fails']/failure", xml)).contains("a.test.js:3", "]]>");
    }

    @Test
    void aFolderWithNoTestIsAFailure() {
        assertThat(ofCantrip("test", folder).exited(1).err()).contains(".test.js");
    }

    @Test
    void typesHasTheProjectsNamesAndKeepsItsConfiguration() throws IOException {
        write("main.js", "import { tags } from 'cantrip'; tags('State.Frozen');");
        write("jsconfig.json", "mine");

        ofCantrip("types", folder).exited(0);

        assertThat(folder.resolve("cantrip.d.ts")).content().contains("State.Frozen");
        assertThat(folder.resolve("jsconfig.json")).hasContent("mine");
    }

    @ParameterizedTest
    @CsvSource({"project, rules.js", "plugin, mvnw"})
    void aScaffoldNeverReplacesAFile(String kind, String file) throws IOException {
        write(file, "mine");

        assertThat(ofCantrip("new", kind, folder).exited(1).err()).contains(file + " exists already");
        assertThat(folder.toFile().list()).containsExactly(file);
        assertThat(folder.resolve(file)).hasContent("mine");
    }

    @Test
    void aFileInTheWayOfAFolderIsNamed() throws IOException {
        write("game", "");

        assertThat(ofCantrip("new", "project", folder.resolve("game")).exited(1).err())
                .contains("game' is not a folder");
    }

    @ParameterizedTest
    @CsvSource({"Fire & Ice 2, fire-ice-2", "_rules_, rules", "+++, my-plugin"})
    void aPluginsIdComesFromItsFolder(String name, String id) {
        assertThat(NewPluginCommand.idFor(Path.of(name))).isEqualTo(id);
    }

    private void write(String file, String text) throws IOException {
        Files.writeString(folder.resolve(file), text);
    }

    @Test
    void onlyCommandsThatRunScriptsLoadTheEngineAhead() {
        assertThat(List.of("", "run attach", "new project game", "plugin list"))
                .allMatch(line -> Cli.mayRunScripts(List.of(line.split(" "))));
        assertThat(List.of("attach game", "new plugin frost", "plugin pack", "sim --help", "-V"))
                .noneMatch(line -> Cli.mayRunScripts(List.of(line.split(" "))));
    }
}
