package dev.cantrip.repl.prompt;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cantrip.net.Client;
import dev.cantrip.net.NetOptions;
import dev.cantrip.net.tcp.TcpConnection;
import dev.cantrip.runtime.Host;
import dev.cantrip.runtime.Project;
import dev.cantrip.runtime.ProjectOptions;
import dev.cantrip.runtime.ReloadUndo;
import dev.cantrip.runtime.TestRunner;
import dev.cantrip.script.typings.Typings;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Player;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The bundled threat plugin's jar, which gets all of this from what it declares. */
@Timeout(200)
class ThreatIT {
    private static final Path BUNDLED = Path.of(System.getProperty("cantrip.bundled", "../target/dist/plugins"));
    private static final ProjectOptions OPTIONS = ProjectOptions.defaults().withBundledPlugins(BUNDLED);
    private static final String GAME = """
            import { threatProfile } from 'plugin:threat';
            import { on, spawn } from 'cantrip';
            const Forgetful = threatProfile('Forgetful', { halfLife: 4 });
            on('aggro', ({ entity, to }) => console.log(entity.name, 'turns on', to?.name));
            export default function () {
              const boss = spawn('boss', { threatProfile: Forgetful });
              boss.threat.add(spawn('tank'), 80);
              boss.threat.add(spawn('mage'), 48);
            }
            """;

    @TempDir
    private Path folder;

    @BeforeEach
    void writeGame() throws IOException {
        Files.writeString(folder.resolve("main.js"), GAME);
    }

    private List<String> typed(String... lines) {
        Piped run = Piped.run(folder, OPTIONS, String.join("\n", lines).getBytes(UTF_8));
        assertThat(run.err()).isEmpty();
        return run.out();
    }

    private Project play() {
        Project project = Project.open(folder, OPTIONS);
        project.runScene();
        return project;
    }

    private static String eval(Project project, String line) {
        return project.session().eval(line).text();
    }

    @Test
    void itsRulesHold() {
        try (TestRunner runner = TestRunner.of(List.of(Path.of("src/test/resources/threat")), OPTIONS)) {
            assertThat(runner.run(result -> {}))
                    .hasSize(7)
                    .allSatisfy(result -> assertThat(result.failure()).isNull());
        }
    }

    @Test
    void thePromptShowsIt() {
        assertThat(typed(":threat boss", ":threat tank")).endsWith("tank 80", "mage 48", "Nothing threatens tank.");
        assertThat(typed("boss.threat")).endsWith("threat [tank 80, mage 48]");
        assertThat(String.join("\n", typed(":show boss"))).contains("threat", "tank", "80", "Forgetful");
        assertThat(String.join("\n", typed(":show Forgetful", ":list"))).contains("halfLife", "Forgetful");
        assertThat(String.join("\n", typed(":help threatProfile", ":help :threat", ":help top")))
                .contains("Defines how fast threat fades.", "Prints an entity's threat table", "the most threat");
    }

    @Test
    void undoTakesBackAChangeAHalvingAndADeath() {
        assertThat(typed(
                        "boss.threat.add(mage, 100)",
                        ":advance 4",
                        "tank.destroy()",
                        ":undo",
                        ":undo",
                        ":undo",
                        "mage.destroy()",
                        ":advance 4",
                        ":threat boss"))
                .contains("boss turns on mage")
                .last()
                .isEqualTo("tank 40");
    }

    @Test
    void aSaveKeepsTheTableAndItsTimer() {
        String save = folder.resolve("save.json").toString();
        typed(":advance 3", ":save " + save);

        assertThat(typed("boss.destroy()", ":restore " + save, ":advance 1", "tank.destroy()", ":threat boss"))
                .contains("boss turns on mage")
                .last()
                .isEqualTo("mage 24");
    }

    @Test
    void aReloadKeepsTheTableAndTheNextHalvingUsesTheNewHalfLife() throws IOException {
        try (Project project = play()) {
            Files.writeString(folder.resolve("main.js"), GAME.replace("halfLife: 4", "halfLife: 1"));
            assertThat(project.reload().rules().changed()).containsExactly("threat profile 'Forgetful'");
            project.game().world().advance(5);

            assertThat(eval(project, "boss.threat.of(tank)")).isEqualTo("20");
        }
    }

    @Test
    void anUpgradeOfTheJarAndItsUndoKeepEverything(@TempDir Path downloads) throws IOException {
        Path jar = Files.copy(BUNDLED.resolve("threat.jar"), downloads.resolve("threat.jar"));
        try (FileSystem zip = FileSystems.newFileSystem(jar)) {
            Path manifest = zip.getPath("META-INF/MANIFEST.MF");
            Files.writeString(
                    manifest, Files.readString(manifest).replaceFirst("Plugin-Version: .*", "Plugin-Version: 9.0.0"));
        }
        try (Project project = play()) {
            eval(
                    project,
                    "var table = boss.threat, heard = []; on('aggro', ({ to }) => heard.push(to.name)); world.advance(3)");
            String hash = project.game().world().hash();
            try (ReloadUndo upgrade = project.prepareUndo()) {
                assertThat(project.plugins().install(jar).plugins())
                        .singleElement()
                        .asString()
                        .endsWith("→ 9.0.0");
                assertThat(project.game().world().hash()).isEqualTo(hash);
                assertThat(eval(project, "world.advance(1); tank.destroy(); [table.of(mage), heard]"))
                        .isEqualTo("[24, ['mage']]");

                upgrade.undo();
            }
            assertThat(project.game().world().hash()).isEqualTo(hash);
            assertThat(eval(project, "spawn('imp', { threatProfile: Forgetful }); world.advance(1); table.of(tank)"))
                    .isEqualTo("40");
        }
    }

    @Test
    void itCannotBeRemovedWhileAScriptImportsIt() {
        try (Project project = play()) {
            project.plugins().install("threat");
            project.plugins().remove("threat");

            assertThatThrownBy(() -> project.plugins().remove("threat")).hasMessageContaining("an import (main.js:1)");
            assertThat(eval(project, "boss.threat.of(tank)")).isEqualTo("80");
        }
    }

    @Test
    void droppingTheImportWouldLoseTheTablesAndIsRefused() throws IOException {
        try (Project project = play()) {
            Files.writeString(folder.resolve("main.js"), "");
            assertThat(project.reload().mistakes()).isNotEmpty();
            assertThat(eval(project, "boss.threat.of(tank)")).isEqualTo("80");

            Files.writeString(
                    folder.resolve("main.js"), "import { retired } from 'cantrip'; retired({ plugin: ['threat'] });");
            assertThat(project.reload().plugins()).singleElement().asString().startsWith("removed threat");
            assertThatThrownBy(() -> eval(project, "boss.threat")).hasMessageContaining("threat");
        }
    }

    @Test
    void importingItAtThePromptLoadsIt() throws IOException {
        Files.writeString(folder.resolve("main.js"), "");

        assertThat(typed(
                        "import { threatProfile as profile } from 'plugin:threat'",
                        "spawn('orc', { threatProfile: profile('Quick', { halfLife: 1 }) }).threat.add(spawn('elf'), 8)",
                        ":advance 2",
                        ":threat orc"))
                .last()
                .isEqualTo("elf 2");
    }

    @Test
    void theTypingsHaveIt() {
        try (Project project = play()) {
            assertThat(Typings.of(project.game()))
                    .contains(
                            "declare module 'plugin:threat'",
                            "function threatProfile(",
                            "top(): Entity | undefined",
                            "aggro:");
        }
    }

    @Test
    void aClientIsSentItsOwnTableAlone() throws Exception {
        Files.writeString(folder.resolve("main.js"), GAME + """
                on('player', ({ player, change }) => {
                  if (change === 'joined') player.possess(world.entity('boss'));
                });
                import { world } from 'cantrip';
                """);
        NetOptions patient = NetOptions.defaults().withTimeout(Duration.ofMinutes(1));
        try (Project server = play();
                Host host = server.serve(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), patient);
                Project mine = Project.open(folder, OPTIONS)) {
            eval(server, "tank.threat.add(boss, 1); mage.destroy(); world.advance(4)");
            var joining =
                    CompletableFuture.supplyAsync(() -> mine.join(TcpConnection.open(host.address()), "ann", patient));
            while (!joining.isDone()) {
                host.receive();
                server.game().world().frames().run(1);
                host.publish();
                Thread.sleep(2);
            }

            try (Client client = joining.get()) {
                assertThat(client.player().flatMap(Player::entity).map(Entity::name))
                        .contains("boss");
                assertThat(eval(mine, "[boss.threat.of(tank), boss.threat.top().name]"))
                        .isEqualTo("[40, 'tank']");
                assertThatThrownBy(() -> eval(mine, "tank.threat.of(boss)")).hasMessageContaining("does not send");
                assertThatThrownBy(() -> eval(mine, "boss.threat.add(tank, 1)")).hasMessageContaining("server");
            }
        }
    }
}
