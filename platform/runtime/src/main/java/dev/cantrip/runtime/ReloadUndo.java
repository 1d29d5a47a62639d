package dev.cantrip.runtime;

import dev.cantrip.error.Internal;
import dev.cantrip.runtime.loading.Loader;
import dev.cantrip.world.Checkpoint;

/** A project's rules and world as they stood before a reload. It keeps the scripts of that time open until it is closed. */
@Internal
public final class ReloadUndo implements AutoCloseable {
    private final Loader loader;
    private final Plugins plugins;
    private final Checkpoint checkpoint;
    private final Loader.Loaded loaded;
    private final int folderChanges;
    private boolean closed;

    ReloadUndo(Loader loader, Plugins plugins) {
        this.loader = loader;
        this.plugins = plugins;
        checkpoint = loader.game().checkpoint();
        loaded = loader.hold();
        folderChanges = plugins.kept.changes();
    }

    public Checkpoint checkpoint() {
        return checkpoint;
    }

    /** Roughly how many bytes of state it holds. */
    public long size() {
        return checkpoint.size();
    }

    /**
     * Puts the rules and the world back together, or throws and changes nothing. A plugin that was installed, removed
     * or disabled is put back too. Files that the user saved stay as they are.
     */
    public void undo() {
        loader.goBack(loaded, checkpoint);
        plugins.kept.takeBackTo(folderChanges);
    }

    @Override
    public void close() {
        if (!closed) {
            closed = true;
            loader.release(loaded);
        }
    }
}
