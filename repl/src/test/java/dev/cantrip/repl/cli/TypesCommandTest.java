package dev.cantrip.repl.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TypesCommandTest {
    @TempDir
    Path folder;

    @BeforeEach
    void writeProject() throws IOException {
        Files.writeString(
                folder.resolve("main.js"),
                "import { tags } from 'cantrip'; tags('State.Odd'); console.log('loading');");
    }

    @Test
    void printingWritesNoFileAndKeepsTheScriptsOutputApart() {
        Result printed = Result.ofCantrip("types", "--print", folder).exited(0);

        assertThat(printed.out()).startsWith("// Cantrip's script API.").contains("| 'State.Odd'");
        assertThat(printed.err()).isEqualToIgnoringNewLines("loading");
        assertThat(Result.ofCantrip("types", "--reference", folder).exited(0).out())
                .startsWith("# Cantrip's script API")
                .contains("#### Entity.apply");
        assertThat(folder.toFile().list()).containsExactly("main.js");
    }

    @Test
    void anyNameLeavesTheProjectsOwnNamesOut() {
        Result.ofCantrip("types", "--any-name", folder).exited(0);

        assertThat(folder.resolve("cantrip.d.ts"))
                .content()
                .contains("export type Tag = string;")
                .doesNotContain("State.Odd");
    }
}
