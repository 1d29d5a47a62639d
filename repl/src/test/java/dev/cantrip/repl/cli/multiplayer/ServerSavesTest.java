package dev.cantrip.repl.cli.multiplayer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cantrip.data.Saves;
import dev.cantrip.world.Game;
import dev.cantrip.world.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ServerSavesTest {
    @TempDir
    Path folder;

    private final World world = Game.with().world();
    /** The disk, which does nothing until the test says so. */
    private final Queue<Runnable> disk = new ArrayDeque<>();

    private double timeIn(String name) {
        World other = Game.with().world();
        Saves.read(other, folder.resolve(name));
        return other.time();
    }

    @Test
    void theWorldGoesOnWhileASlowDiskWritesItAsItWas() {
        var saves = new ServerSaves(folder.resolve("w.json"), false, disk::add);
        world.advance(1);
        saves.start(world);
        world.advance(1);
        saves.start(world);
        assertThat(folder).isEmptyDirectory();
        assertThat(disk).hasSize(1);

        disk.remove().run();
        assertThat(timeIn("w.json")).isEqualTo(1);
    }

    @Test
    void theLastThreeSavesAreKeptBesideIt() {
        var saves = new ServerSaves(folder.resolve("w.json"), false, Runnable::run);
        for (int second = 1; second <= 6; second++) {
            world.advance(1);
            saves.start(world);
        }
        assertThat(Stream.of("w.json", "w.json.1", "w.json.2", "w.json.3").map(this::timeIn))
                .containsExactly(6.0, 5.0, 4.0, 3.0);
        assertThat(folder.toFile().list()).hasSize(4);
    }

    @Test
    void aUsersFileInTheWayOfACopyIsKeptAndDoesNotHoldTheSaveBack() throws IOException {
        Path file = folder.resolve("w.json");
        var saves = new ServerSaves(file, false, Runnable::run);
        saves.start(world);
        Path notes = Files.writeString(folder.resolve("w.json.2"), "notes");
        world.advance(1);
        saves.start(world);

        assertThatThrownBy(saves::checkStarted).hasMessageContaining("w.json.2' exists and is not a save");
        saves.checkStarted();
        assertThat(timeIn("w.json")).isEqualTo(1);
        assertThat(notes).hasContent("notes");
        assertThatThrownBy(() -> new ServerSaves(file, false, Runnable::run)).hasMessageContaining("w.json.2");
    }
}
