package dev.cantrip.repl.prompt.live;

import dev.cantrip.data.Saves;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.world.Checkpoint;
import dev.cantrip.world.Snapshot;
import dev.cantrip.world.World;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Saves the world when the prompt must end because the game's thread does not come back. */
public final class Rescue {
    private static final int PATIENCE_SECONDS = 10;

    private final World world;
    private volatile @Nullable Checkpoint beforeWork;

    Rescue(World world) {
        this.world = world;
    }

    /** The world as it was before the running work changed it, or null once that work has ended. */
    void fallBackOn(@Nullable Checkpoint checkpoint) {
        beforeWork = checkpoint;
    }

    /** Writes a new file in the working folder, and says what became of the world. It is called from another thread. */
    public String save() {
        Path file = Path.of("rescued.json");
        for (int i = 2; Files.exists(file); i++) {
            file = Path.of("rescued-" + i + ".json");
        }
        try {
            Saves.at(file).write(Saves.content(snapshot()));
            return "The world is saved in " + Names.quote(file.toString()) + ". :restore opens it.";
        } catch (CantripException e) {
            return "The world could not be saved: " + e.getMessage();
        } catch (CompletionException e) {
            return "The world could not be saved, since the code that is stuck has part of it.";
        }
    }

    /** Without a checkpoint it is read as it stands. That runs plugins' code, which may be stuck too. */
    private Snapshot snapshot() {
        Checkpoint checkpoint = beforeWork;
        return checkpoint != null
                ? checkpoint.snapshot()
                : CompletableFuture.supplyAsync(world.state()::snapshot)
                        .orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS)
                        .join();
    }
}
