package dev.cantrip.world;

import dev.cantrip.error.Internal;
import dev.cantrip.store.digest.Digest;
import dev.cantrip.world.calls.Listeners;
import dev.cantrip.world.rules.Addition;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A moment of a game to go back to. Loaded sources are not part of it: the rules that they bring stay as they are. */
public final class Checkpoint {
    private final Game game;
    private final Snapshot snapshot;
    private final @Nullable Addition additions;
    private final List<Listeners.Added> listeners;

    Checkpoint(Game game, Snapshot snapshot, @Nullable Addition additions, List<Listeners.Added> listeners) {
        this.game = game;
        this.snapshot = snapshot;
        this.additions = additions;
        this.listeners = listeners;
    }

    /** Throws, and changes nothing, if a rule that it needs has since been unloaded. */
    public void restore() {
        restoreAndSwap(List.of(), List.of());
    }

    /** In the same step, changes the sources as {@link Game#swap} does: this is how a reload is taken back. */
    @Internal
    public void restoreAndSwap(Collection<Source> load, Collection<String> unload) {
        game.world().callStack().runAlone(() -> game.restore(snapshot, additions, listeners, load, unload));
    }

    @Internal
    public Snapshot snapshot() {
        return snapshot;
    }

    /** Roughly how many bytes it holds. */
    @Internal
    public long size() {
        return Digest.weight(snapshot.data());
    }
}
