package dev.cantrip.world;

import dev.cantrip.clock.Flicks;
import dev.cantrip.clock.Scheduler;
import dev.cantrip.error.Callbacks;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Internal;
import dev.cantrip.error.Names;
import dev.cantrip.error.Numbers;
import dev.cantrip.error.StoppedException;
import dev.cantrip.store.digest.Digest;
import dev.cantrip.trace.Step;
import dev.cantrip.trace.Trace;
import dev.cantrip.world.calls.Announcements;
import dev.cantrip.world.calls.CallStack;
import dev.cantrip.world.calls.Channel;
import dev.cantrip.world.calls.Listeners;
import dev.cantrip.world.calls.Stepping;
import dev.cantrip.world.parts.LastCues;
import dev.cantrip.world.parts.Parts;
import dev.cantrip.world.parts.Sending;
import dev.cantrip.world.saving.Transfer;
import dev.cantrip.world.saving.WorldState;
import dev.cantrip.world.values.LastingModifier;
import dev.cantrip.world.values.Recomputation;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Entities, time and chance, under one game's rules. One seed and one sequence of calls give the same bits. */
public final class World {
    final Sending sending;
    final Population population;

    /** The sources and targets of the hits that are being announced. */
    @Internal
    public final List<Entity> partiesToHits = new ArrayList<>();

    private final Announcements announcements;
    private final Recomputation recomputation;
    private final Listeners listeners;
    private final Stepping stepping;
    private final Parts parts = new Parts(this);
    private final List<Consumer<Entity>> layoutObservers = new ArrayList<>();
    private final Game game;
    private final Trace trace;
    private final CallStack calls;
    private final Random random;
    private final Scheduler scheduler = new Scheduler();
    private final Frames frames = new Frames(this);
    private final Players players;
    private final WorldState state;

    World(Game game, Listeners listeners, Trace trace) {
        this.game = game;
        this.listeners = listeners;
        this.trace = trace;
        calls = new CallStack(listeners, game.profiler());
        stepping = new Stepping(this);
        random = new Random(calls, trace);
        sending = new Sending(this, listeners.channel(SentEvent.class, calls));
        players = new Players(this, listeners.channel(PlayerEvent.class, calls));
        announcements =
                new Announcements(listeners.channel(TagEvent.class, calls), listeners.channel(CueEvent.class, calls));
        recomputation = new Recomputation(calls, listeners.channel(AttributeEvent.class, calls));
        state = new WorldState(this);
        population = new Population(this);
    }

    public Game game() {
        return game;
    }

    public Registry registry() {
        return game.registry();
    }

    /** False on a client, whose world mirrors a server's and refuses to be changed. */
    public boolean isAuthority() {
        return !calls.isMirror();
    }

    /** In seconds. */
    public double time() {
        return Flicks.seconds(scheduler.now());
    }

    public Random random() {
        return random;
    }

    public Frames frames() {
        return frames;
    }

    public Players players() {
        return players;
    }

    /** The living, oldest first. */
    public List<Entity> entities() {
        return calls.alone(() -> List.copyOf(state.entities.values()));
    }

    public int entityCount() {
        return state.entities.size();
    }

    public Optional<Entity> entity(String name) {
        return Optional.ofNullable(state.entities.get(name));
    }

    /** Spawns an entity named {@code entity1}, {@code entity2} and so on. */
    public Entity spawn(Trait... traits) {
        return calls.alone(() -> population.spawnUnnamed(traits));
    }

    /**
     * Names are unique among the living. Base values are brought within their bounds once all initial values and effects
     * are in, and machines start after that.
     */
    public Entity spawn(String name, Trait... traits) {
        return calls.alone(() -> population.spawn(Names.check("an entity", name), traits));
    }

    /** Throws unless an entity of that name could be added. */
    @Internal
    public void checkRoomFor(String name) {
        population.checkRoomFor(name);
    }

    /** Adds an entity that {@link Entity#export} gave, under the name that it had. */
    public Entity importEntity(EntityExport export) {
        return importEntity(export, null);
    }

    /**
     * Adds an exported entity, with as long left on each of its timers as when it was exported. The others that it mentioned
     * count as destroyed. If it does not fit the rules, this throws and the world is untouched.
     *
     * @param name null for the one that it had
     */
    public Entity importEntity(EntityExport export, @Nullable String name) {
        return calls.betweenCalls("Importing an entity", () -> {
            calls.checkWritable();
            return Transfer.importInto(this, export, name);
        });
    }

    /** The living entity whose {@linkplain Entity#setHostObject host object} equals that one. */
    public Optional<Entity> entityOf(Object hostObject) {
        return Optional.ofNullable(state.hostObjects.find(hostObject));
    }

    /** Runs what falls due, in order of time, up to and including the end. Idle time costs nothing. */
    public void advance(double seconds) {
        stepping.advance(seconds, Stepping.NEVER);
    }

    /** Tests {@code done}, which only reads: now, after each instant at which something ran, and at the limit. */
    public boolean advanceUntil(BooleanSupplier done, double limit) {
        return stepping.advance(limit, Callbacks.given("The condition", done));
    }

    /** From any thread: makes the {@code advance} under way, if there is one, throw {@link StoppedException}. */
    public void interrupt() {
        calls.stop();
    }

    /** Runs the action once, just before the game or its world next changes. Null takes it back. */
    @Internal
    public void onFirstChange(@Nullable Runnable action) {
        calls.onFirstChange(action);
    }

    public long seed() {
        return random.streams.seed();
    }

    /** Restarts every stream from this seed. In a scenario it is a mistake. */
    public void seed(long seed) {
        calls.checkNotLive("Restarting the random streams");
        calls.checkWritable();
        random.streams.seed(seed);
    }

    /** Pins what a stream's draws return, until it is {@linkplain #free freed}. A draw that cannot give it throws. */
    public void force(String stream, double result) {
        calls.checkWritable();
        random.streams.force(stream, Numbers.finite("A forced result", result));
    }

    /** Pins how a stream's chances fall. Drawing a number from it then throws. */
    public void force(String stream, boolean result) {
        calls.checkWritable();
        random.streams.force(stream, result);
    }

    /**
     * Has a stream's next draws give these numbers and booleans in turn, after which it runs as usual. Each die of a roll
     * takes one.
     */
    public void force(String stream, List<?> results) {
        List<Object> checked = results.stream().map(World::forcedResult).toList();
        calls.checkWritable();
        random.streams.force(stream, checked);
    }

    private static Object forcedResult(@Nullable Object result) {
        if (result instanceof Number number) {
            return Numbers.finite("A forced result", number.doubleValue());
        }
        if (result instanceof Boolean) {
            return result;
        }
        throw new CantripException("A forced result must be a number, true or false, not "
                + (result == null ? "null" : Names.quote(result.toString())) + ".");
    }

    public void free(String stream) {
        calls.checkWritable();
        random.streams.free(stream);
    }

    public Snapshot snapshot() {
        return calls.alone(() -> {
            calls.checkNotNested("Taking a snapshot");
            return state.snapshot();
        });
    }

    /**
     * Entities and active effects that existed at the snapshot are usable through the same references, and any other is
     * dead. No listener hears of it. If it does not fit the rules, this throws and the world is untouched.
     */
    public void restore(Snapshot snapshot) {
        calls.runAlone(() -> {
            calls.checkNotLive("Restoring a snapshot");
            calls.checkIdle("Restoring a snapshot");
            state.restore(snapshot, () -> {}, () -> {});
        });
    }

    /** Equal for equal states. */
    public String hash() {
        return calls.alone(() -> Digest.hash(state.write()));
    }

    /**
     * A new, empty world: the clock and the streams restart. The rules, listeners, players, seed and frame rate remain.
     * Listeners first hear that each cue which was showing is removed.
     */
    public void reset() {
        calls.runAlone(() -> {
            calls.checkNotLive("Resetting the world");
            calls.checkIdle("Resetting the world");
            try {
                LastCues.remove(this);
            } finally {
                empty();
            }
        });
    }

    /** A reset that no cue listener hears of, for a world that is to be restored afterwards. */
    @Internal
    public void setAside() {
        calls.runAlone(() -> {
            calls.checkIdle("Resetting the world");
            empty();
        });
    }

    private void empty() {
        state.discard();
        parts.createMissing();
        calls.run("", () -> {
            parts.worldReset();
            frames.wakeIfNeeded();
        });
    }

    /** Runs a change to a {@link ScopedSubsystem}'s own state, so that undo and the error rules know of it. */
    public void change(Runnable change) {
        Callbacks.given("A change", change);
        calls.run("", () -> {
            try {
                change.run();
            } finally {
                parts.followers.touchedAnyShared();
            }
        });
    }

    /** The error rules, for a feature that makes its own calls. */
    public Calls calls() {
        return calls;
    }

    /**
     * Tells the listeners of an event now. One that fails does not keep it from the next. On a client that is showing
     * what the server sent, they hear once all of that is in.
     */
    @SuppressWarnings("unchecked") // An event is of its own class.
    public <E extends Event> void emit(E event) {
        Channel<E> channel = channel((Class<E>) event.getClass());
        if (parts.client != null) {
            parts.client.emit(event);
        } else if (calls.isBusy() && !calls.isReading()) {
            channel.emit(event);
        } else {
            calls.run("", () -> channel.emit(event));
        }
    }

    /** Does anything listen for that type of event? Ask where making one is costly. */
    public boolean isHeard(Class<? extends Event> type) {
        return channel(type).isHeard();
    }

    /** Inside a call: reports that a rule's code failed, shows that in the explanation, and returns it as a reason. */
    public Reason fail(CantripException failure) {
        if (trace.isRecording()) {
            trace.add(Step.Kind.OUTCOME, "failed", "", String.valueOf(failure.getMessage()));
        }
        return calls.fail(failure);
    }

    @Internal
    public CallStack callStack() {
        return calls;
    }

    /** The clock in flicks, for a feature that keeps timers of its own. */
    public Scheduler scheduler() {
        return scheduler;
    }

    public Trace trace() {
        return trace;
    }

    /** Where to send events of a type. Keep the result, since looking it up is slow. */
    @Internal
    public <E extends Event> Channel<E> channel(Class<E> type) {
        return listeners.channel(type, calls);
    }

    /** A number higher than any before. Of two things, the one with the lower number is the older. */
    public long nextAge() {
        return ++state.ages;
    }

    /** Recomputes what changes to {@link LastingModifier}s have left stale, and tells listeners. */
    @Internal
    public void settle() {
        recomputation.settle();
    }

    /** An entity of another world is a mistake. */
    public void checkOwn(@Nullable Entity entity) {
        if (entity != null && !entity.world().equals(this)) {
            throw new CantripException(entity + " belongs to another game.");
        }
    }

    /** Tells the observer of each entity whose list of attributes may have changed. It must not use the world. */
    @Internal
    public Subscription observeLayouts(Consumer<Entity> observer) {
        layoutObservers.add(observer);
        return () -> layoutObservers.remove(observer);
    }

    @Internal
    public void layoutChanged(Entity entity) {
        valuesChanged(entity);
        for (int i = 0; i < layoutObservers.size(); i++) {
            layoutObservers.get(i).accept(entity);
        }
    }

    /** Tells a server, if there is one, that an entity's values may have changed. */
    @Internal
    public void valuesChanged(Entity entity) {
        parts.changed(entity, Parts.Basic.VALUES);
    }

    @Internal
    public WorldState state() {
        return state;
    }

    @Internal
    public Parts parts() {
        return parts;
    }

    @Internal
    public Recomputation recomputation() {
        return recomputation;
    }

    @Internal
    public Announcements announcements() {
        return announcements;
    }

    @Internal
    public Listeners listeners() {
        return listeners;
    }

    @Internal
    public Stepping stepping() {
        return stepping;
    }
}
