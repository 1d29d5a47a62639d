package dev.cantrip.world.parts;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.store.digest.Digest;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Player;
import dev.cantrip.world.StateWriter;
import dev.cantrip.world.World;
import dev.cantrip.world.calls.CallStack;
import dev.cantrip.world.values.Read;
import dev.cantrip.world.values.ReaderRing;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Has lasting modifiers follow the features' state that their magnitudes read.
 *
 * <p>A state's fields change without a word, so both halves are inferred. A magnitude reads one if it asks for the instance.
 * One may have changed if any other code asked for it, if its own code ran, or if {@link World#change} did. Once that code has
 * returned, what the state stores is compared with what it stored before. State that no modifier follows is never written for
 * this.
 *
 * <p>A feature may instead name the parts of its state that are read and changed. Nothing is inferred or compared for those.
 */
public final class StateFollowers implements CallStack.Follower {
    /**
     * One owner's state.
     *
     * @param player empty unless it is a player's
     * @param entity null unless it is an entity's
     * @param part null for the whole state
     */
    public record Key(
            String name,
            String player,
            @Nullable Entity entity,
            @Nullable String part) implements Read.Followed {
        private static final Comparator<Key> ORDER = Comparator.comparing(Key::name)
                .thenComparing(Key::player)
                .thenComparingLong(key -> key.entity == null ? 0 : key.entity.age())
                .thenComparing(Key::part, Comparator.nullsFirst(Comparator.naturalOrder()));

        public Key(String name, String player, @Nullable Entity entity) {
            this(name, player, entity, null);
        }

        public Key withPart(@Nullable String other) {
            return new Key(name, player, entity, other);
        }

        static Key of(StateSlot<?, ?> slot, Object owner) {
            return new Key(
                    slot.name(),
                    owner instanceof Player player ? player.name() : "",
                    owner instanceof Entity entity ? entity : null);
        }

        @Override
        public ReaderRing readers(World world) {
            return world.parts().followers.readersOf(this);
        }

        @Override
        public String toString() {
            String what = part == null || part.isEmpty() ? name : name + " " + Names.quote(part);
            return entity != null ? what + " of " + entity : player.isEmpty() ? what : what + " of " + player;
        }
    }

    /** What a state stored, with the entities that its ids stand for. */
    private record State(String hash, List<Entity> mentioned) {
        static final State ABSENT = new State("", List.of());

        /** Its readers have seen different states. This equals none that it can have. */
        static final State MIXED = new State("mixed", List.of());
    }

    private final World world;
    private final Map<Key, ReaderRing> readers = new HashMap<>();

    /** Each as its readers saw it. */
    private final Map<Key, State> seen = new HashMap<>();

    /** Those that may have changed since they were last compared. */
    private final Set<Key> suspects = new TreeSet<>(Key.ORDER);

    /** The states that code has asked for in this cause, and may still change. */
    private final Set<Key> handedOut = new TreeSet<>(Key.ORDER);

    /** Those of players, the world and the game, which {@link World#change} may have changed. */
    private final Set<Key> shared = new HashSet<>();

    private @Nullable Consumer<Key> reading;

    /** Code that stores a state may ask for state too, which is neither a read nor a change. */
    private boolean writing;

    private boolean cutOff;

    StateFollowers(World world) {
        this.world = world;
    }

    /** Computes a magnitude for that entity, and adds the state that it asks for to its reads. */
    public double note(Set<Read> reads, Entity owner, DoubleSupplier magnitude) {
        Consumer<Key> outer = reading;
        reading = key -> reads.add(Read.subsystem(Objects.requireNonNullElse(key.entity, owner), key));
        try {
            return magnitude.getAsDouble();
        } finally {
            reading = outer;
        }
    }

    /** The ring of a state's readers, for one more to join. */
    private ReaderRing readersOf(Key key) {
        world.callStack().setFollower(this);
        if (key.part == null) {
            seen.putIfAbsent(key, State.ABSENT);
            if (key.entity == null) {
                shared.add(key);
            }
        }
        return ReaderRing.ringIn(readers, key);
    }

    /** Code has asked for the instance. Returns false if that code may go on to change it. */
    <O> boolean noteRead(StateSlot<O, ?> slot, O owner) {
        Consumer<Key> reader = reading;
        if (writing || reader == null) {
            return writing;
        }
        slot.checkKnown(owner);
        if (!world.isAuthority()) {
            return true;
        }
        Key key = Key.of(slot, owner);
        reader.accept(key);
        if (!readers.containsKey(key)) {
            forgetUnread();
            seen.put(key, state(key));
            // Code further out may have asked for it before it had readers.
            handedOut.add(key);
        } else if (suspects.contains(key) && !Objects.equals(seen.get(key), state(key))) {
            seen.put(key, State.MIXED);
        }
        return true;
    }

    /** Has the magnitude that is being computed, if there is one, follow one part of a state. */
    public <O> void follow(StateSlot<O, ?> slot, O owner, String part) {
        if (reading != null && !writing && world.isAuthority()) {
            reading.accept(Key.of(slot, owner).withPart(part));
        }
    }

    /** One part of a state has changed for certain. */
    public <O> void changed(StateSlot<O, ?> slot, O owner, String part) {
        if (!readers.isEmpty()) {
            Key key = Key.of(slot, owner).withPart(part);
            if (readers.containsKey(key)) {
                suspects.add(key);
            }
        }
    }

    /** Forgets state that no modifier reads any more, which would otherwise pile up. */
    private void forgetUnread() {
        if (seen.size() > 2 * (readers.size() + handedOut.size()) + 16) {
            seen.keySet().removeIf(key -> !readers.containsKey(key) && !handedOut.contains(key));
        }
    }

    /** Code that may change the state is running. */
    void touched(StateSlot<?, ?> slot, Object owner) {
        if (!readers.isEmpty() && !writing) {
            Key key = Key.of(slot, owner);
            if (readers.containsKey(key)) {
                suspects.add(key);
                handedOut.add(key);
            }
        }
    }

    /** A change has run without saying which state it changed. */
    public void touchedAnyShared() {
        shared.retainAll(readers.keySet());
        suspects.addAll(shared);
    }

    /** All state has been read, as have the magnitudes that follow it. */
    public void restored() {
        readers.keySet().stream().filter(key -> key.part == null).forEach(key -> seen.put(key, state(key)));
    }

    @Override
    public void catchUp(boolean causeIsOver) {
        if (readers.isEmpty()) {
            clear();
            return;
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
                recompute(changed);
            }
        }
    }

    private boolean hasChanged(Key key) {
        if (!readers.containsKey(key)) {
            return false;
        }
        if (key.part != null) {
            return true;
        }
        State now = state(key);
        return !now.equals(seen.put(key, now));
    }

    /**
     * Listeners may answer the new values by changing the state again, so this counts as a call. Past the limit it still
     * recomputes, but what that sets off waits for a later call.
     */
    private void recompute(List<Key> changed) {
        boolean entered = world.callStack().enter("");
        cutOff = !entered;
        try {
            changed.forEach(key -> Objects.requireNonNull(readers.get(key)).invalidateAll());
            world.settle();
        } finally {
            cutOff = false;
            if (entered) {
                world.callStack().leave();
            }
        }
    }

    /** One that cannot be written is reported, and counts as absent. */
    private State state(Key key) {
        Parts parts = world.parts();
        writing = true;
        try {
            if (key.entity != null) {
                return state(parts.ofEntities().stream(), key.entity, key);
            }
            return key.player.isEmpty()
                    ? state(Stream.concat(parts.ofGame().stream(), parts.ofWorld().stream()), world, key)
                    : world.players()
                            .named(key.player)
                            .map(player -> state(parts.ofPlayers().stream(), player, key))
                            .orElse(State.ABSENT);
        } catch (CantripException e) {
            world.callStack().fail(e);
            return State.ABSENT;
        } finally {
            writing = false;
        }
    }

    private static <O> State state(Stream<StateSlot<O, ?>> slots, O owner, Key key) {
        StateWriter writer = new StateWriter(List.of());
        return slots.filter(slot -> slot.isStored() && slot.name().equals(key.name))
                .findFirst()
                .map(slot -> slot.write(owner, writer))
                .map(data -> new State(Digest.hash(data), writer.mentioned()))
                .orElse(State.ABSENT);
    }

    /** No modifier is left to follow anything. */
    void clear() {
        readers.clear();
        seen.clear();
        suspects.clear();
        handedOut.clear();
        shared.clear();
        world.callStack().setFollower(null);
    }
}
