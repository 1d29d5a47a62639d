package dev.cantrip.repl.cli;

import static dev.cantrip.repl.cli.Result.ofCantrip;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A script plugin's way from its scaffold into a project. */
class PluginCommandTest {
    @TempDir
    Path folder;

    @Test
    void scaffoldsAreTestedPackedInstalledAndDisabled() throws IOException {
        Path game = Files.createDirectory(folder.resolve("game"));
        Path typings = game.resolve("cantrip.d.ts");
        Files.writeString(game.resolve("main.js"), "");
        ofCantrip("types", game, "--any-name").exited(0);

        ofCantrip("new", "plugin", "--script", folder.resolve("Frost Magic")).exited(0);
        ofCantrip("new", "plugin", "--script", folder.resolve("2nd")).exited(0);
        assertThat(ofCantrip("test", folder.resolve("2nd")).exited(0).out()).contains("1 passed");
        assertThat(ofCantrip("plugin", "pack", folder.resolve("Frost Magic"), "--out", folder.resolve("dist"))
                        .exited(0)
                        .out())
                .startsWith("Packed frost-magic 0.1.0 into ")
                .doesNotContain("main.test.js");

        Path jar = folder.resolve("dist/frost-magic.jar");
        assertThat(ofCantrip("plugin", "install", jar, folder.resolve("2nd"), "--project", game)
                        .exited(0)
                        .out())
                .containsSubsequence("installed 2nd 0.1.0", "installed frost-magic 0.1.0", "refreshed ");
        assertThat(typings).content().contains("declare module 'plugin:2nd'", "export type Tag = string;");

        ofCantrip("plugin", "disable", "frost-magic", "--project", game).exited(0);
        assertThat(ofCantrip("plugin", "list", "--project", game).exited(0).out())
                .contains("frost-magic  disabled", "effect Plugin2ndCharging")
                .doesNotContain("FrostMagicCharging");
        assertThat(typings).content().doesNotContain("FrostMagic");
        assertThat(ofCantrip("plugin", "enable", "frost-magic", "--project", game)
                        .exited(0)
                        .out())
                .startsWith("enabled frost-magic 0.1.0");
    }

    @Test
    void typingsThatAreNotCantripsAreLeftAlone() throws IOException {
        Files.writeString(folder.resolve("main.js"), "");
        Path typings = Files.writeString(folder.resolve("cantrip.d.ts"), "// Mine.");
        ofCantrip("new", "plugin", "--script", folder.resolve("mod")).exited(0);
        ofCantrip("plugin", "install", folder.resolve("mod"), "--project", folder)
                .exited(0);
        assertThat(typings).hasContent("// Mine.");
    }
}
