package dev.cantrip.world;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Internal;
import dev.cantrip.store.Digest;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Has lasting modifiers follow the {@link ScopedSubsystem}s that their magnitudes read.
 *
 * <p>A subsystem's fields change without a word, so both halves are inferred. A magnitude reads one if it asks for the
 * instance. One may have changed if any other code asked for it, if its own code ran, or if {@link World#change} did. Once
 * that code has returned, what the subsystem writes is compared with what it wrote before. A subsystem that no modifier
 * follows is never written for this.
 */
@Internal
public final class SubsystemReaders implements Calls.Follower {
    /** @param player empty for a subsystem of the game or the world */
    record Key(String name, String player) implements Comparable<Key> {
        @Override
        public int compareTo(Key other) {
            return name.equals(other.name) ? player.compareTo(other.player) : name.compareTo(other.name);
        }

        @Override
        public String toString() {
            return player.isEmpty() ? name : name + " of " + player;
        }
    }

    /** What a subsystem wrote, with the entities that its ids stand for. */
    private record State(String hash, List<Entity> mentioned) {
        static final State ABSENT = new State("", List.of());
        /** Its readers have seen different states. This equals none that it can have. */
        static final State MIXED = new State("mixed", List.of());
    }

    private final Map<Key, Watch> readers = new HashMap<>();
    /** Each as its readers saw it. */
    private final Map<Key, State> seen = new HashMap<>();

    /** Those that may have changed since they were last compared. */
    private final Set<Key> suspects = new TreeSet<>();
    /** Those handed out in this cause, whose holders may yet change them. */
    private final Set<Key> handedOut = new TreeSet<>();

    private @Nullable World world;
    private long worldChanges;
    private @Nullable Consumer<Key> reading;
    /** A subsystem's {@code write} may ask for subsystems too, which is neither a read nor a change. */
    private boolean writing;

    private boolean cutOff;

    SubsystemReaders() {}

    /** Computes a magnitude for that entity, and adds the subsystems that it asks for to its reads. */
    public static double note(Set<Read> reads, Entity owner, DoubleSupplier magnitude) {
        SubsystemReaders self = owner.world().recomputation.subsystems;
        Consumer<Key> outer = self.reading;
        self.reading = key -> reads.add(Read.subsystem(owner, key));
        try {
            return magnitude.getAsDouble();
        } finally {
            self.reading = outer;
        }
    }

    /** Is there any subsystem to follow? */
    public static boolean hasAny(World world) {
        return !world.registry().all(SubsystemDefinition.KIND).isEmpty();
    }

    /** The ring of a subsystem's readers, for one more to join. */
    Watch readersOf(World owner, Key key) {
        if (readers.isEmpty()) {
            worldChanges = owner.changes;
        }
        world = owner;
        owner.calls().setFollower(this);
        seen.putIfAbsent(key, State.ABSENT);
        return Watch.ringIn(readers, key);
    }

    /** Code has asked for the instance. */
    void asked(World owner, Key key) {
        if (writing) {
            return;
        }
        Consumer<Key> reader = reading;
        if (reader == null) {
            touched(key);
            return;
        }
        if (!owner.isAuthority()) {
            throw new CantripException("A client is not sent the state of the subsystem '" + key + "'.");
        }
        reader.accept(key);
        world = owner;
        if (!readers.containsKey(key)) {
            remember(key);
            // Code further out may have asked for it before it had readers.
            handedOut.add(key);
        } else if (suspects.contains(key) && !Objects.equals(seen.get(key), state(key))) {
            seen.put(key, State.MIXED);
        }
    }

    /** Code that may change the subsystem is running. */
    void touched(Key key) {
        if (readers.containsKey(key)) {
            suspects.add(key);
            handedOut.add(key);
        }
    }

    /** The subsystem has been read from a state, as have the magnitudes that follow it. */
    void restored(Key key) {
        if (readers.containsKey(key)) {
            remember(key);
        }
    }

    private void remember(Key key) {
        seen.put(key, state(key));
    }

    @Override
    public void catchUp(boolean causeIsOver) {
        World owner = Objects.requireNonNull(world);
        if (readers.isEmpty()) {
            clear();
            return;
        }
        if (worldChanges != owner.changes) {
            worldChanges = owner.changes;
            suspects.addAll(readers.keySet());
        }
        if (causeIsOver && !handedOut.isEmpty()) {
            suspects.addAll(handedOut);
            handedOut.clear();
        }
        if (!suspects.isEmpty() && !cutOff) {
            List<Key> due = List.copyOf(suspects);
            suspects.clear();
            List<Key> changed = due.stream().filter(this::hasChanged).toList();
            if (!changed.isEmpty()) {
                recompute(owner, changed);
            }
        }
    }

    private boolean hasChanged(Key key) {
        if (!readers.containsKey(key)) {
            return false;
        }
        State now = state(key);
        return !now.equals(seen.put(key, now));
    }

    /**
     * Listeners may answer the new values by changing the subsystem again, so this counts as a call. Past the limit it
     * still recomputes, but what that sets off waits for a later call.
     */
    private void recompute(World owner, List<Key> changed) {
        boolean entered = owner.calls().enter("");
        cutOff = !entered;
        try {
            changed.forEach(
                    key -> Objects.requireNonNull(readers.get(key)).forEach(read -> true, owner.recomputation::root));
            owner.settle();
        } finally {
            cutOff = false;
            if (entered) {
                owner.calls().leave();
            }
        }
    }

    /** One that cannot be written is reported, and counts as absent. */
    private State state(Key key) {
        World owner = Objects.requireNonNull(world);
        List<Scope> scopes = key.player.isEmpty()
                ? List.of(owner.gameScope, owner.worldScope)
                : owner.players().named(key.player).map(player -> player.scope).stream()
                        .toList();
        StateWriter writer = new StateWriter(List.of());
        writing = true;
        try {
            return scopes.stream()
                    .flatMap(scope -> scope.write(key.name, writer).stream())
                    .map(data -> new State(Digest.hash(data), writer.entities))
                    .findFirst()
                    .orElse(State.ABSENT);
        } catch (CantripException e) {
            owner.calls().fail(e);
            return State.ABSENT;
        } finally {
            writing = false;
        }
    }

    /** No modifier is left to follow anything. */
    void clear() {
        readers.clear();
        seen.clear();
        suspects.clear();
        handedOut.clear();
        if (world != null) {
            world.calls().setFollower(null);
        }
    }
}
