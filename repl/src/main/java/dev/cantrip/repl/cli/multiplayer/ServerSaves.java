package dev.cantrip.repl.cli.multiplayer;

import dev.cantrip.data.Saves;
import dev.cantrip.error.CantripException;
import dev.cantrip.output.Draft;
import dev.cantrip.output.OutputFile;
import dev.cantrip.repl.cli.process.Output;
import dev.cantrip.world.Snapshot;
import dev.cantrip.world.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.stream.IntStream;

/**
 * Keeps a served world in one file, with the saves before it beside it as {@code FILE.1}, {@code FILE.2} and so on. The
 * game's thread only takes the snapshot, and another writes it. At every moment the file is one whole save.
 */
public final class ServerSaves {
    private static final int COPIES = 3;

    private final OutputFile file;
    /** Newest first. */
    private final List<OutputFile> copies;

    private final Executor writer;
    private CompletableFuture<Void> writing = CompletableFuture.completedFuture(null);

    /** Throws unless the file and its copies may all be written. */
    public ServerSaves(Path path, boolean force, Executor writer) {
        this.writer = writer;
        file = Saves.at(path).forced(force);
        copies = IntStream.rangeClosed(1, COPIES)
                .mapToObj(age -> Saves.at(Path.of(path + "." + age)).forced(force))
                .toList();
        file.check();
        copies.forEach(OutputFile::check);
    }

    public OutputFile file() {
        return file;
    }

    /** The copies that there are, newest first. */
    public List<Path> copies() {
        return copies.stream()
                .filter(OutputFile::holdsItsKind)
                .map(OutputFile::path)
                .toList();
    }

    /** Starts a save and returns at once. It does nothing while the last one is still being written. */
    void start(World world) {
        if (writing.isDone()) {
            Snapshot snapshot = world.snapshot();
            writing = CompletableFuture.runAsync(() -> write(snapshot), writer);
        }
    }

    /** Throws, once, what a save that was started has failed with. */
    void checkStarted() {
        if (writing.isCompletedExceptionally()) {
            CompletableFuture<Void> failed = writing;
            writing = CompletableFuture.completedFuture(null);
            try {
                failed.join();
            } catch (CompletionException e) {
                Throwable cause = e.getCause();
                throw new CantripException("An autosave failed. "
                        + (cause instanceof CantripException known ? known.sentence() : String.valueOf(cause)));
            }
        }
    }

    /** Saves, after any save that is under way, and returns once it is on the disk. */
    public void finish(World world) {
        writing.exceptionally(superseded -> null).join();
        write(world.snapshot());
    }

    /** The new save is on the disk before any older one is given up, and no trouble with a copy holds it back. */
    private void write(Snapshot snapshot) {
        try (Draft next = file.draft(Saves.content(snapshot))) {
            try {
                if (file.holdsItsKind()) {
                    keepCopy();
                }
            } finally {
                next.commit();
            }
        }
    }

    private void keepCopy() {
        copies.forEach(OutputFile::check);
        try (Draft copy = copies.get(0).draft(out -> Files.copy(file.path(), out), file.path())) {
            for (int i = copies.size() - 1; i > 0; i--) {
                Path newer = copies.get(i - 1).path();
                if (Files.exists(newer)) {
                    Files.move(newer, copies.get(i).path(), StandardCopyOption.ATOMIC_MOVE);
                }
            }
            copy.commit();
        } catch (IOException e) {
            throw new CantripException("Cannot keep a copy of " + Output.shown(file.path()) + ": " + e.getMessage());
        }
    }
}
