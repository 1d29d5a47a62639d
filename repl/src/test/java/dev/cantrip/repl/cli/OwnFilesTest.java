package dev.cantrip.repl.cli;

import static dev.cantrip.repl.cli.Result.ofCantrip;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** No command replaces a file that is not its own. */
class OwnFilesTest {
    @TempDir
    Path folder;

    @BeforeEach
    void writeAProject() throws IOException {
        Files.writeString(
                folder.resolve("main.js"), "import { scenario } from 'cantrip'; scenario('one', () => ({ n: 1 }));");
        Files.writeString(folder.resolve("a.test.js"), "import { test } from 'cantrip'; test('passes', () => {});");
    }

    private Result run(String command, Path file, String... more) {
        return ofCantrip(Stream.concat(Stream.of(command.split(" ")), Stream.of(more))
                .map(word -> word.equals("PROJECT") ? folder : word.equals("FILE") ? file : word)
                .toArray());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            test PROJECT --junit FILE                | out.xml      | <testsuites name="vitest tests" tests="1"/>
            sim PROJECT one --runs 2 --csv FILE      | Curves.csv   | ---,1,2
            sim PROJECT one --runs 2 --json FILE     | world.json   | { "format": 1, "world": {} }
            sim PROJECT one --runs 2 --html FILE     | index.html   | <!doctype html><title>Mine</title>
            sim PROJECT one --replay 1 --json FILE   | loot.json    | { "run": 1, "log": [] }
            sim PROJECT one --replay 1 --csv FILE    | times.csv    | time,kind
            types PROJECT                            | cantrip.d.ts | declare module 'cantrip';
            """)
    void aUsersFileNeedsForceAndTheCommandsOwnDoesNot(String command, String name, String text) throws IOException {
        Path file = Files.writeString(folder.resolve(name), text);
        Result refused = run(command, file);
        assertThat(refused.status()).isNotZero();
        assertThat(refused.err()).contains(name + "' exists and is not", "--force");
        assertThat(refused.out()).as("it refuses before it runs").isEmpty();
        assertThat(file).hasContent(text);

        run(command, file, "--force").exited(0);
        assertThat(Files.readString(file)).isNotEqualTo(text);
        run(command, file).exited(0);
        assertThat(folder).isDirectoryNotContaining("glob:**.tmp");
    }

    @Test
    void aTestFileAfterJunitIsNotTakenForTheReport() throws IOException {
        Path test = folder.resolve("a.test.js");
        String text = Files.readString(test);
        ofCantrip("test", "--junit", test, test).exited(1);
        assertThat(test).hasContent(text);
    }

    @Test
    void oneKindOfReportDoesNotReplaceAnother() {
        Path file = folder.resolve("report");
        run("sim PROJECT one --runs 2 --html FILE", file).exited(0);
        assertThat(run("sim PROJECT one --runs 2 --json FILE", file).exited(2).err())
                .contains("not a JSON report");
    }
}
