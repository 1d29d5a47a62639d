package dev.cantrip.world;

import dev.cantrip.attribute.Formula;
import dev.cantrip.clock.Flicks;
import dev.cantrip.clock.Scheduler;
import dev.cantrip.clock.Timer;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Internal;
import dev.cantrip.error.Names;
import dev.cantrip.error.Numbers;
import dev.cantrip.store.Digest;
import dev.cantrip.tag.TagCounts;
import dev.cantrip.trace.Trace;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Entities, time and chance, under one game's rules. One seed and one sequence of calls give the same bits. */
public final class World {
    static final BooleanSupplier NEVER = () -> false;
    final List<Subsystem<?>> subsystems = new ArrayList<>();
    final Map<String, Entity> entities = new LinkedHashMap<>();
    final Formula formula = new Formula();
    final Channel<AttributeEvent> attributeEvents;
    final Announcements announcements;
    final Recomputation recomputation;
    final Listeners listeners;
    final Sending sending;
    final List<SubsystemDefinition<?>> builtIn = new ArrayList<>();
    final Scope gameScope = new Scope(this, SubsystemDefinition.Lifetime.GAME, null);
    final Scope worldScope = new Scope(this, SubsystemDefinition.Lifetime.WORLD, null);
    long ages;
    long unnamed;
    int reactions;
    private final Game game;
    private final Trace trace;
    private final Calls calls;
    private final Random random;
    private final Scheduler scheduler = new Scheduler();
    private final Frames frames = new Frames(this);
    private final Players players;
    private final Channel<EntityEvent> entityEvents;
    private final WorldState state;

    World(Game game, Listeners listeners, Trace trace) {
        this.game = game;
        this.listeners = listeners;
        this.trace = trace;
        calls = new Calls(listeners);
        random = new Random(calls, trace);
        attributeEvents = listeners.channel(AttributeEvent.class, calls);
        sending = new Sending(this, listeners.channel(SentEvent.class, calls));
        players = new Players(this, listeners.channel(PlayerEvent.class, calls));
        entityEvents = listeners.channel(EntityEvent.class, calls);
        announcements =
                new Announcements(listeners.channel(TagEvent.class, calls), listeners.channel(CueEvent.class, calls));
        recomputation = new Recomputation(calls, attributeEvents);
        state = new WorldState(this);
        for (Subsystem.Provider provider : ServiceLoader.load(Subsystem.Provider.class, World.class.getClassLoader())) {
            subsystems.add(provider.create(this));
        }
        ServiceLoader.load(SubsystemDefinition.BuiltIn.class, World.class.getClassLoader())
                .forEach(each -> builtIn.add(each.definition()));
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
        return List.copyOf(entities.values());
    }

    public int entityCount() {
        return entities.size();
    }

    public Optional<Entity> entity(String name) {
        return Optional.ofNullable(entities.get(name));
    }

    /** Spawns an entity named {@code entity1}, {@code entity2} and so on. */
    public Entity spawn(Trait... traits) {
        long number = unnamed + 1;
        while (entities.containsKey("entity" + number)) {
            number++;
        }
        return spawn("entity" + number, number, traits);
    }

    /** Names are unique among the living. Bounds apply once all initial values and effects are in. */
    public Entity spawn(String name, Trait... traits) {
        return spawn(Names.check("an entity", name), unnamed, traits);
    }

    private Entity spawn(String name, long lastUnnamed, Trait... traits) {
        if (entities.containsKey(name)) {
            throw new CantripException("There is an entity named " + Names.quote(name) + " already.");
        }
        if (entities.size() >= game.limits().entities()) {
            throw new CantripException(
                    "The world is at its limit of " + game.limits().entities() + " entities.");
        }
        Blueprint blueprint = new Blueprint(this);
        Arrays.stream(traits).forEach(trait -> trait.plan(blueprint));
        Layout layout = registry().layout(List.copyOf(blueprint.sets));
        double[] initial = Sets.initialValues(name, layout, blueprint.values);
        Entity entity = new Entity(this, name, layout, initial.clone());
        if (!calls.enter("")) {
            throw new CantripException(calls.cutOffReasons().get(0).message());
        }
        try {
            unnamed = lastUnnamed;
            entity.age = nextAge();
            entities.put(name, entity);
            blueprint.tags.forEach(tag -> entity.tags.counts = entity.tags.counts.with(tag, 1, true));
            entity.attributes.spawning = true;
            if (entityEvents.isHeard()) {
                entityEvents.emit(new EntityEvent(entity, EntityEvent.Change.SPAWNED));
            }
            blueprint.steps.stream().filter(step -> entity.exists()).forEachOrdered(step -> step.accept(entity));
            Sets.finishSpawning(entity.attributes, layout, initial);
        } finally {
            calls.leave();
        }
        return entity;
    }

    void destroy(Entity entity) {
        calls.run("", () -> {
            TagCounts last = entity.tags.counts;
            entity.attributes.freeze();
            entity.life = Entity.Life.BEING_DESTROYED;
            entities.remove(entity.name());
            for (int i = subsystems.size() - 1; i >= 0; i--) {
                subsystems.get(i).visit(entity, Subsystem::destroying);
            }
            entity.tags.last = last;
            if (entityEvents.isHeard()) {
                entityEvents.emit(new EntityEvent(entity, EntityEvent.Change.DESTROYED));
            }
            entity.links = Map.of();
            entity.life = Entity.Life.DESTROYED;
        });
    }

    /** Runs what falls due, in order of time, up to and including the end. Idle time costs nothing. */
    public void advance(double seconds) {
        advanceUntil(NEVER, seconds);
    }

    /** Tests {@code done}, which only reads, now and after each instant at which something ran. */
    public boolean advanceUntil(BooleanSupplier done, double limit) {
        return advanceTo(Flicks.after(scheduler.now(), Flicks.of("A step", limit)), done);
    }

    @SuppressWarnings("ReferenceEquality")
    boolean advanceTo(long end, BooleanSupplier done) {
        if (end == Flicks.NEVER) {
            throw new CantripException(
                    "That step would take the clock past its limit of " + Flicks.format(Flicks.LONGEST) + ".");
        }
        calls.checkIdle("Advancing time");

        calls.enterQuery();
        try {
            if (holds(done)) {
                return true;
            }
            for (Timer timer = scheduler.poll(end); timer != null; timer = scheduler.poll(end)) {
                frames.midInstant = true;
                timer.run();
                calls.nextCause();
                calls.checkNotStopped();
                if (done != NEVER && !scheduler.hasMoreNow() && holds(done)) {
                    return true;
                }
            }
            return false;
        } finally {
            frames.midInstant = false;
            calls.leave();
        }
    }

    private boolean holds(BooleanSupplier done) {
        calls.beginReading();
        try {
            return done.getAsBoolean();
        } finally {
            calls.endReading();
        }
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

    public void free(String stream) {
        calls.checkWritable();
        random.streams.free(stream);
    }

    public Snapshot snapshot() {
        calls.checkNotNested("Taking a snapshot");
        return state.snapshot();
    }

    /**
     * Entities and active effects that existed at the snapshot are usable through the same references, and any other is
     * dead. No listener hears of it. If it does not fit the rules, this throws and the world is untouched.
     */
    public void restore(Snapshot snapshot) {
        calls.checkIdle("Restoring a snapshot");
        state.restore(snapshot, () -> {}, () -> {});
    }

    /** Equal for equal states. */
    public String hash() {

        return Digest.hash(state.snapshot().data());
    }

    /** A new, empty world: the clock and the streams restart. The rules, listeners, players, seed and frame rate remain. */
    public void reset() {
        calls.checkIdle("Resetting the world");
        state.discard();
        worldScope.matchRules();
        calls.run("", () -> {
            gameScope.worldReset();
            players.all().forEach(player -> player.scope.worldReset());
            frames.wakeIfNeeded();
        });
    }

    /** Runs a change to a {@link ScopedSubsystem}'s own state, so that undo and the error rules know of it. */
    public void change(Runnable change) {
        calls.run("", change);
    }

    /** For subsystems: the error rules. */
    @Internal
    public Calls calls() {
        return calls;
    }

    /** For subsystems. */
    @Internal
    public Scheduler scheduler() {
        return scheduler;
    }

    public Trace trace() {
        return trace;
    }

    /** For subsystems: where to send events of a type. Keep it, since looking it up is slow. */
    @Internal
    public <E extends Event> Channel<E> channel(Class<E> type) {
        return listeners.channel(type, calls);
    }

    /** The subsystem of that class, or the one that implements that interface. */
    @Internal
    public <T> T subsystem(Class<T> type) {
        for (int i = 0; i < subsystems.size(); i++) {
            if (type.isInstance(subsystems.get(i))) {
                return type.cast(subsystems.get(i));
            }
        }
        throw new IllegalStateException("No subsystem is a " + type.getName()
                + ": were cantrip-core's META-INF/services dropped in repackaging?");
    }

    /** For subsystems: a number higher than any before, by which the older of two things is told. */
    @Internal
    public long nextAge() {
        return ++ages;
    }

    /** For subsystems: recomputes what changes to {@link LastingModifier}s have left stale, and tells listeners. */
    @Internal
    public void settle() {
        recomputation.settle();
    }

    /** For subsystems: an entity of another world is a mistake. */
    @Internal
    public void checkOwn(@Nullable Entity entity) {
        if (entity != null && !entity.world().equals(this)) {
            throw new CantripException(entity + " belongs to another game.");
        }
    }

    Stream<Scope> scopes() {
        return Stream.concat(
                Stream.of(gameScope, worldScope), players.all().stream().map(player -> player.scope));
    }

    WorldState state() {
        return state;
    }
}
