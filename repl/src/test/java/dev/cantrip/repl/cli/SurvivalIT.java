package dev.cantrip.repl.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.data.Saves;
import dev.cantrip.runtime.Project;
import dev.cantrip.world.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SplittableRandom;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** A served world outlives bad edits, restarts and {@code kill -9}. */
@Tag("slow")
@Timeout(900)
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "The launcher is a shell script.")
class SurvivalIT {
    private static final int KILLS = Integer.getInteger("cantrip.kills", 8);
    private static final int MINERS = 2000;
    /** Every miner has one Gold for each tenth of a second, so a torn or mixed save shows. */
    private static final String MINE = """
            import { attributeSet, effect, on, renamed, spawn } from 'cantrip';
            attributeSet('Purse', { Gold: 0 });
            effect('Dig', { duration: Infinity, period: 0.1, modifiers: [{ attribute: 'Gold', add: 1 }] });
            on('player', ({ player, change }) => console.log(player.name, change));
            export default () => { for (let i = 0; i < %d; i++) spawn({ sets: ['Purse'], effects: ['Dig'] }); };
            """.formatted(MINERS);

    @TempDir
    Path folder;

    private Shell shell;

    @BeforeEach
    void writeTheMine() throws IOException {
        shell = new Shell(folder);
        Files.writeString(folder.resolve("main.js"), MINE);
    }

    private Served serve(String options) throws Exception {
        return Served.start(shell, "cantrip serve --port 0 --timeout 300 --save w.json " + options);
    }

    private double checkedTime(String file, String attribute) {
        try (Project project = Project.open(folder)) {
            World world = project.game().world();
            Saves.read(world, folder.resolve(file));
            assertThat(world.entities())
                    .hasSize(MINERS)
                    .allMatch(miner -> miner.get(attribute) == Math.floor(world.time() * 10 + 1e-9));
            return world.time();
        }
    }

    @Test
    void aKillAtAnyMomentLeavesAWholeSaveThatTheNextStartContinues() throws Exception {
        var dice = new SplittableRandom(9);
        try (Served first = serve("")) {
            first.stop().exited(0);
        }
        double time = checkedTime("w.json", "Gold");
        for (int kill = 0; kill < KILLS; kill++) {
            try (Served server = serve("--autosave 0.001")) {
                assertThat(server.running().printed()).contains("Continuing from w.json: 2,000 entities");
                Thread.sleep(dice.nextInt(1500));
                server.running().process().destroyForcibly().waitFor();
            }
            double later = checkedTime("w.json", "Gold");
            assertThat(later).isGreaterThanOrEqualTo(time);
            time = later;
        }

        try (Served last = serve("")) {
            last.stop().exited(0);
        }
        assertThat(checkedTime("w.json.1", "Gold")).isEqualTo(time);
        assertThat(folder).isDirectoryNotContaining("glob:**.tmp");
    }

    @Test
    void aClientThatWasConnectedAtTheKillCanJoinAgain() throws Exception {
        try (Served server = serve("--autosave 0.1");
                Shell.Running ann =
                        shell.converse("exec cantrip connect --timeout 300 --name ann " + server.address())) {
            server.running().await("ann joined");
            while (!Files.exists(folder.resolve("w.json"))
                    || !Files.readString(folder.resolve("w.json")).contains("\"ann\"")) {
                Thread.sleep(50);
            }
            assertThat(ann.process().isAlive()).isTrue();
            server.running().process().destroyForcibly().waitFor();
        }
        try (Served server = serve("")) {
            shell.run("cantrip connect --timeout 300 --name ann " + server.address())
                    .exited(0);
            assertThat(server.stop().out()).contains("ann left\nann joined\n");
        }
    }

    @Test
    void aRenameIsRefusedUntilItIsDeclared() throws Exception {
        try (Served server = serve("")) {
            Files.writeString(folder.resolve("main.js"), MINE.replace("Gold", "Coins"));
            server.running().await("Nothing was reloaded");
            String line = "renamed({ attribute: { Gold: 'Coins' } });";
            assertThat(server.running().printed()).contains(line);

            Files.writeString(folder.resolve("main.js"), MINE.replace("Gold", "Coins") + line);
            server.running().await("Reloaded main.js");
            server.stop().exited(0);
        }
        assertThat(checkedTime("w.json", "Coins")).isPositive();
    }

    @Test
    void aPlayedWorldIsNeitherReplacedByAnotherNorByTheSceneWhenItCannotBeOpened() throws Exception {
        for (int run = 0; run < 2; run++) {
            try (Served server = serve("")) {
                server.stop().exited(0);
            }
        }
        String serve = "cantrip serve --port 0 --save w.json";
        assertThat(shell.run(serve + " --restore w.json.1").exited(1).err()).contains("--force");

        String damaged = Files.readString(folder.resolve("w.json")).substring(0, 500);
        Files.writeString(folder.resolve("w.json"), damaged);
        assertThat(shell.run(serve).exited(1).err()).contains("truncated", "--restore w.json.1 --force");
        assertThat(folder.resolve("w.json")).hasContent(damaged);

        try (Served server = serve("--restore w.json.1 --force")) {
            server.stop().exited(0);
        }
        assertThat(checkedTime("w.json", "Gold")).isGreaterThanOrEqualTo(checkedTime("w.json.2", "Gold"));
    }
}
