package dev.cantrip.repl.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The packaged product, started as a user starts it. */
@Tag("slow")
class DistributionIT {
    private static final Path SCRIPTS = Shell.DIST.resolve("scripts");

    @TempDir
    Path folder;

    static String[] examples() {
        return SCRIPTS.toFile().list();
    }

    @Test
    void pluginsAreNotOnTheClassPath() {
        assertThat(Shell.DIST.resolve("plugins").toFile().list()).contains("minecraft-armor.jar", "combat-guards.jar");
        assertThat(Shell.DIST.resolve("lib").toFile().list())
                .noneMatch(jar -> jar.matches("(minecraft|combat|junit).*"));
    }

    @ParameterizedTest
    @MethodSource("examples")
    void anExamplePassesItsTestsAndRunsItsScene(String example) {
        assertThat(Result.ofCantrip("test", SCRIPTS.resolve(example)).exited(0).out())
                .containsPattern("\n[1-9]\\d* passed, 0 failed\n$");
        assertThat(Result.ofCantrip("run", SCRIPTS.resolve(example)).exited(0).err())
                .isEmpty();
        assertThat(Result.ofCantrip("check", SCRIPTS.resolve(example)).out()).isEqualTo("No mistakes found.\n");
    }

    @Test
    void theArenaExplainsAHitWithNoWarningAndNoColourInAnyLocale() throws Exception {
        Result result =
                new Shell(SCRIPTS).with("LC_ALL", "C").run("cantrip run arena").exited(0);

        // 35 × 0.8 × (1 − 40 × 0.95 × 0.333 / 100) = 24.457
        assertThat(result.out())
                .contains("damage.js", "after armor", "300 → 275.54")
                .doesNotContain("\033");
        assertThat(result.err()).isEmpty();
    }

    @Test
    void thePromptOpensTheProjectHereOrElseTheArena() throws Exception {
        assertThat(new Shell(folder).run("echo hero.Attack | cantrip").exited(0).out())
                .containsIgnoringWhitespaces("45");
        assertThat(new Shell(SCRIPTS.resolve("moba"))
                        .run("echo tank.Armor | cantrip")
                        .exited(0)
                        .out())
                .contains("300");
    }

    @Test
    void aPluginIsInstalledListedAndRemoved() throws Exception {
        Files.writeString(folder.resolve("main.js"), """
                import { effect } from 'cantrip';
                effect('Sword', { executions: ['minecraftArmor'] });
                """);
        Result.ofCantrip("check", folder).exited(1);

        assertThat(plugin("install", "minecraft-armor").exited(0).out()).contains("installed minecraft-armor");
        Result.ofCantrip("check", folder).exited(0);
        assertThat(plugin("list").exited(0).out())
                .containsSubsequence("minecraft-armor", "execution minecraftArmor", "Bundled", "combat-guards");
        assertThat(plugin("remove", "minecraft-armor").exited(1).err()).contains("Sword");

        Files.writeString(folder.resolve("main.js"), "");
        assertThat(plugin("remove", "minecraft-armor").exited(0).out()).contains("removed minecraft-armor");
        assertThat(plugin("list").out()).startsWith("No plugins are installed.");
    }

    @Test
    void outsideAProjectPluginsAreListedButNotInstalled() {
        assertThat(Result.ofCantrip("plugin", "list").exited(0).out()).contains("minecraft-armor");
        assertThat(Result.ofCantrip("plugin", "install", "minecraft-armor")
                        .exited(1)
                        .err())
                .contains("--project DIR");
    }

    @Test
    void watchRunsTheTestsAgainOnEachSave() throws Exception {
        Path test =
                Files.writeString(folder.resolve("a.test.js"), "import { test } from 'cantrip'; test('a', () => {});");
        try (var watching = new Shell(folder).start("exec cantrip test --watch")) {
            watching.await("Watching");
            Files.writeString(test, "import { test } from 'cantrip'; test('a', () => { throw new Error('broken'); });");
            watching.await("0 passed, 1 failed");
            watching.process().destroy();

            assertThat(watching.finish().out()).containsSubsequence("1 passed, 0 failed", "broken");
        }
    }

    @Test
    void aSignalStopsAnEndlessScene() throws Exception {
        Files.writeString(
                folder.resolve("main.js"), "export default function () { console.log('looping'); for (;;); }");
        try (var running = new Shell(folder).start("exec cantrip run")) {
            running.await("looping");
            running.process().destroy();

            assertThat(running.finish().exited(143).err()).isEqualTo("Stopped.\n");
        }
    }

    private Result plugin(String... words) {
        return Result.ofCantrip(Stream.concat(Stream.of("plugin", "--project", folder), Stream.of(words))
                .toArray());
    }
}
