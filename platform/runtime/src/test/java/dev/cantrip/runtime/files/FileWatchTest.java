package dev.cantrip.runtime.files;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Real files, and a clock that the test moves. */
class FileWatchTest {
    @TempDir
    Path folder;

    private long nanos;
    private final FileWatch watch = new FileWatch(() -> ProjectFiles.jarsIn(folder.resolve("plugins")), () -> nanos);
    private Path main;

    @BeforeEach
    void loadOneFile() throws IOException {
        main = Files.writeString(folder.resolve("main.js"), "first");
        load(main);
    }

    private void load(Path... read) {
        watch.beginLoad(file -> true);
        watch.follow(List.of(read));
    }

    /** Looks every 50 ms for that long, and returns what the last look found. */
    private Set<Path> after(int millis) {
        Set<Path> saved = Set.of();
        for (int passed = 0; passed < millis; passed += 50) {
            nanos += 50_000_000;
            saved = watch.saved().keySet();
        }
        return saved;
    }

    @Test
    void aSaveCountsOnceItHasStoodStillAndUntilItIsLoaded() throws IOException {
        assertThat(after(2000)).isEmpty();
        Files.writeString(main, "second");
        assertThat(after(100)).isEmpty();
        assertThat(after(50)).containsExactly(main);
        load(main);
        assertThat(after(2000)).isEmpty();
    }

    @Test
    void aFileThatIsStillGrowingDoesNotCount() throws IOException {
        for (int length = 10; length < 30; length++) {
            Files.writeString(main, "x".repeat(length));
            assertThat(after(100)).isEmpty();
        }
        assertThat(after(50)).containsExactly(main);
    }

    @Test
    void anEmptyOrMissingFileIsGivenASecond() throws IOException {
        Files.writeString(main, "");
        assertThat(after(1000)).isEmpty();
        Files.delete(main);
        assertThat(after(1000)).isEmpty();
        assertThat(after(50)).containsExactly(main);
    }

    @Test
    void aSaveByRenameCountsEvenWithTheSameTimeAndSize() throws IOException {
        Path draft = Files.writeString(folder.resolve("main.js~"), "other");
        Files.setLastModifiedTime(draft, Files.getLastModifiedTime(main));
        Files.move(draft, main, REPLACE_EXISTING);
        assertThat(after(150)).containsExactly(main);
    }

    @Test
    void filesThatDidNotExistAreSeenTogetherAndEditorsLeavingsAreNot() throws IOException {
        Path wanted = folder.resolve("wanted.js");
        load(main, wanted);
        Files.writeString(wanted, "here");
        assertThat(after(50)).isEmpty();
        Path plugins = Files.createDirectory(folder.resolve("plugins"));
        Path jar = Files.writeString(plugins.resolve("NEW.JAR"), "jar");
        Files.writeString(plugins.resolve("._NEW.JAR"), "metadata");
        Files.writeString(folder.resolve(".main.js.swp"), "swap");
        assertThat(after(150)).containsExactly(jar, wanted);
    }

    @Test
    void aSaveThatLandsDuringALoadIsNotLost() throws IOException {
        watch.beginLoad(file -> true);
        Files.writeString(main, "second");
        Path imported = Files.writeString(folder.resolve("imported.js"), "new");
        Files.setLastModifiedTime(imported, FileTime.from(Instant.now()));
        watch.follow(List.of(main, imported));
        assertThat(after(150)).containsExactly(imported, main);
    }

    @Test
    void aLoadOfJarsAloneLeavesASavedScriptWaiting() throws IOException {
        Files.writeString(main, "second");
        watch.beginLoad(ProjectFiles::isJar);
        watch.follow(List.of(main));
        assertThat(after(150)).containsExactly(main);
    }

    @Test
    void aFileThatIsNoLongerReadIsNoLongerWatched() throws IOException {
        load();
        Files.writeString(main, "second");
        assertThat(after(2000)).isEmpty();
    }
}
