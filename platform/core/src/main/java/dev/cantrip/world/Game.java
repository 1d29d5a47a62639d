package dev.cantrip.world;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Internal;
import dev.cantrip.error.Names;
import dev.cantrip.error.Origin;
import dev.cantrip.feature.EventType;
import dev.cantrip.rename.NameChange;
import dev.cantrip.tag.TagList;
import dev.cantrip.trace.Trace;
import dev.cantrip.world.calls.CallStack;
import dev.cantrip.world.calls.Listeners;
import dev.cantrip.world.rules.Addition;
import dev.cantrip.world.rules.FeatureSet;
import dev.cantrip.world.rules.Patches;
import dev.cantrip.world.rules.RuleEntry;
import dev.cantrip.world.saving.ReloadChanges;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Rules, listeners and the world that they govern. One thread at a time may use a game, and a call from a second is a
 * mistake. Two games share nothing but definitions, which are immutable.
 */
public final class Game implements AutoCloseable {
    private final Listeners listeners =
            new Listeners(type -> registry().features().event(type).map(EventType::name));
    private final Trace trace = new Trace();
    private final World world;
    private Map<String, Source> sources = new LinkedHashMap<>();
    private @Nullable Addition additions;
    private Registry registry = Registry.of(List.of(), null);
    private final Profiler profiler = new Profiler(this::registry, () -> sources.values());
    private volatile @Nullable Metrics metrics;
    private Limits limits = Limits.DEFAULT;
    private boolean stateLossAllowed;
    private Consumer<String> warnings =
            sentence -> System.getLogger("dev.cantrip").log(System.Logger.Level.WARNING, sentence);

    private Game() {
        world = new World(this, listeners, trace);
        useListenersOf(List.of());
        world.parts().matchRules(List.of());
        world.parts().createMissing();
    }

    /** A game with these rules, in a source named {@code game}. */
    public static Game with(Definition... definitions) {
        return definitions.length == 0 ? new Game() : with(Source.named("game").add(definitions));
    }

    public static Game with(Source first, Source... more) {
        Game game = new Game();
        game.swap(Stream.concat(Stream.of(first), Arrays.stream(more)).toList(), List.of());
        return game;
    }

    public World world() {
        return world;
    }

    public Registry registry() {
        return registry;
    }

    /** Off until enabled. */
    public Trace trace() {
        return trace;
    }

    /** Off until started. */
    public Profiler profiler() {
        return profiler;
    }

    /** The first call starts the counting, and belongs to the game's thread. Later ones may come from any. */
    public Metrics metrics() {
        Metrics counting = metrics;
        if (counting == null) {
            counting = new Metrics(this);
            counting.follow(sources.values());
            metrics = counting;
        }
        return counting;
    }

    public Limits limits() {
        return limits;
    }

    public void setLimits(Limits newLimits) {
        world.callStack().runAlone(() -> {
            limits = newLimits;
            world.callStack().limit(newLimits);
        });
    }

    /**
     * Lets a change of rules drop state whose names are gone, though they are not {@linkplain Source#retired retired}.
     * It is off by default, and does not apply to restoring a snapshot or a save.
     */
    public void allowStateLoss(boolean allowed) {
        stateLossAllowed = allowed;
    }

    /**
     * Says who hears of a value that a change of rules or a restore had to clamp, and of what a restore dropped. Each
     * warning is a sentence. By default they go to the {@link System.Logger} named {@code dev.cantrip}.
     */
    public void sendWarningsTo(Consumer<String> receiver) {
        warnings = Objects.requireNonNull(receiver);
    }

    @Internal
    public void warn(String sentence) {
        warnings.accept(sentence);
    }

    /** Adds sources, or replaces those of the same names. See {@link #swap}. */
    public Reload load(Source... loaded) {
        return swap(List.of(loaded), List.of());
    }

    public Reload unload(String source) {
        return swap(List.of(), List.of(source));
    }

    /**
     * Changes the rules under the running world. Entities, stacks and timers carry over, and lasting modifiers are
     * recomputed. It is all or nothing: on a mistake, if a recomputed magnitude fails, or if state would be lost that is
     * not {@linkplain Source#retired retired}, it throws and the old rules run on. Listeners then hear what changed; since
     * the swap stands by then, a failure among them is not thrown, and reaches {@code error} listeners and observers alone.
     */
    public Reload swap(Collection<Source> load, Collection<String> unload) {
        return world.callStack().alone(() -> change(sourcesAfter(load, unload), additions));
    }

    /** The mistakes in the rules as they would be after that {@link #swap}. Nothing changes. */
    public List<CantripException> check(Collection<Source> load, Collection<String> unload) {
        try {
            Registry.of(sourcesAfter(load, unload).values(), additions);
            return List.of();
        } catch (CantripException e) {
            return e.mistakes();
        }
    }

    private Map<String, Source> sourcesAfter(Collection<Source> load, Collection<String> unload) {
        Map<String, Source> next = new LinkedHashMap<>(sources);
        for (String name : unload) {
            if (next.remove(name) == null) {
                throw new CantripException(
                        "There is no source " + Names.quote(name) + "." + Names.hint(name, sources.keySet()));
            }
        }
        load.forEach(source -> next.put(source.name(), source.copy()));
        return next;
    }

    /** Declares tags outside any source. They outlast reloads. */
    public void declare(String... tags) {
        declare(TagList.of(tags));
    }

    /** Like {@link #declare(String...)}. An entity that holds a tag which the list redirects then holds the new one. */
    public void declare(TagList list) {
        world.callStack().runAlone(() -> add(list));
    }

    private void add(TagList list) {
        world.callStack().checkWritable();
        Addition next = new Addition(additions, List.of(list), null);
        if (list.redirects().isEmpty()) {
            if (!registry.renames.isEmpty()) {
                // It throws if one of the tags has been renamed.
                Registry.of(sources.values(), next);
            }
            registry.tags().declare(list, true);
            additions = next;
        } else {
            change(sources, next);
        }
    }

    /** Renames and retires names outside any source. That outlasts reloads. */
    @Internal
    public Reload declare(List<NameChange> changes) {
        return change(sources, new Addition(additions, List.of(), null, changes));
    }

    /** Adds one rule outside any source. It outlasts reloads. What it names must exist, but for follow-up effects. */
    public <T extends Definition> T define(T definition) {
        define(new RuleEntry(definition, false, definition));
        return definition;
    }

    @Internal
    public void define(RuleEntry entry) {
        world.callStack().runAlone(() -> add(entry));
    }

    /** Like {@link #define}, but it takes the place of any rule of its name, now and after reloads. */
    public Reload redefine(Definition definition) {
        return redefine(new RuleEntry(definition, true, definition));
    }

    @Internal
    public Reload redefine(RuleEntry entry) {
        return world.callStack()
                .alone(() -> replace(new RuleEntry(entry.definition(), true, entry.fingerprint(), entry.script())));
    }

    /** Changes or wraps a rule, outside any source. That outlasts reloads, for as long as there is such a rule. */
    public Reload patch(Patch patch) {
        return world.callStack().alone(() -> {
            if (!patch.isOptional() && !registry.has(patch.kind(), patch.name())) {
                throw Patches.noRuleFor(patch, registry);
            }
            return change(sources, new Addition(additions, patch.optional()));
        });
    }

    /** Takes back every {@link #define} and {@link #redefine} of those rules' names, so that the sources' rules count. */
    @Internal
    public Reload undefine(Collection<Definition> rules) {
        return world.callStack().alone(() -> change(sources, Addition.without(additions, rules, false)));
    }

    /** As {@link #undefine}, and takes back each {@link #patch} of them too. */
    @Internal
    public Reload forget(Collection<Definition> rules) {
        return world.callStack().alone(() -> change(sources, Addition.without(additions, rules, true)));
    }

    /** The sources' own rule of the same kind and name, whether or not it is in force. */
    @Internal
    public Optional<Definition> inSources(Definition rule) {
        return sources.values().stream()
                .flatMap(source -> source.entries.stream().map(RuleEntry::definition))
                .filter(each ->
                        each.name().equals(rule.name()) && each.toString().equals(rule.toString()))
                .findFirst();
    }

    private Reload replace(RuleEntry entry) {
        Definition definition = entry.definition();
        if (registry.find(definition.kind(), definition.name()).isPresent()) {
            return change(sources, new Addition(additions, List.of(), entry));
        }
        add(entry);
        return new Reload(List.of(definition.toString()), List.of(), List.of(), List.of());
    }

    private void add(RuleEntry entry) {
        if (entry.definition() instanceof SubsystemDefinition || registry.patches.concern(entry.definition())) {
            change(sources, new Addition(additions, List.of(), entry));
            return;
        }
        world.callStack().checkWritable();
        registry.add(entry);
        additions = new Addition(additions, List.of(), entry);
    }

    private Reload change(Map<String, Source> nextSources, @Nullable Addition nextAdditions) {
        Registry next = Registry.of(nextSources.values(), nextAdditions);
        if (world.parts().client != null) {
            world.parts().client.beforeNewRules();
        }
        world.callStack().checkIdle("Changing the rules");
        Registry earlier = registry;
        boolean mayLoseState = stateLossAllowed && !world.callStack().isLive();
        ReloadChanges changes = new ReloadChanges(world);
        StateReader reader = world.state().carryOver(() -> registry = next, () -> registry = earlier, mayLoseState);
        sources = nextSources;
        additions = nextAdditions;
        useListenersOf(nextSources.values());
        Reload reload = next.since(earlier, reader.migration().ended());
        changes.announce(reader.whenHeard);
        reader.clamps.finish().forEach(this::warn);
        return reload;
    }

    /** Adds a listener, which may act on the world. Listeners run in the order they were added. */
    public <E extends Event> Subscription on(Class<E> type, Consumer<? super E> listener) {
        return on(type, Origin.caller(), listener);
    }

    public <E extends Event> Subscription on(Class<E> type, Origin origin, Consumer<? super E> listener) {
        return listen(new Listeners.Listener<>(type, listener, origin), false);
    }

    /** A listener of higher priority runs later. The default is 0. */
    public <E extends Event> Subscription on(Class<E> type, double priority, Consumer<? super E> listener) {
        return on(new Listeners.Listener<>(type, listener, Origin.caller(), "", priority));
    }

    @Internal
    public Subscription on(Listeners.Listener<?> listener) {
        return listen(listener, false);
    }

    /**
     * Adds a listener for a log or a display. It hears an event before any listener can react to it, stays when a
     * checkpoint is restored, and does not count as listening for {@code error}.
     */
    public <E extends Event> Subscription observe(Class<E> type, Consumer<? super E> observer) {
        return listen(new Listeners.Listener<>(type, observer, Origin.caller()), true);
    }

    private Subscription listen(Listeners.Listener<?> listener, boolean observer) {
        CallStack calls = world.callStack();
        Subscription added = calls.alone(() -> {
            if (!observer && world.isAuthority()) {
                calls.checkWritable();
            }
            return listeners.add(listener, observer);
        });
        return () -> calls.runAlone(added::close);
    }

    /** Hides what follows from the present observers, until the result is closed. Those added meanwhile end then. */
    @Internal
    public Subscription suspendObservers() {
        return listeners.suspendObservers();
    }

    /** Whether any rule, patch, tag or listener was added outside a source, as at the prompt. */
    @Internal
    public boolean hasAdditions() {
        return additions != null || !listeners.added().isEmpty();
    }

    /** The world, and the rules, tags and listeners that were added outside any source, as they stand. */
    public Checkpoint checkpoint() {
        return world.callStack().alone(() -> new Checkpoint(this, world.snapshot(), additions, listeners.added()));
    }

    @SuppressWarnings("ReferenceEquality")
    void restore(
            Snapshot snapshot,
            @Nullable Addition then,
            List<Listeners.Added> listening,
            Collection<Source> load,
            Collection<String> unload) {
        boolean sameSources = load.isEmpty() && unload.isEmpty();
        Map<String, Source> nextSources = sameSources ? sources : sourcesAfter(load, unload);
        Registry earlier = registry;
        Registry next = sameSources && then == additions ? registry : Registry.of(nextSources.values(), then);
        world.callStack().checkNotLive("Restoring a checkpoint");
        world.callStack().checkIdle("Restoring a checkpoint");
        world.state().restore(snapshot, () -> registry = next, () -> registry = earlier);
        additions = then;
        if (!sameSources) {
            sources = nextSources;
            useListenersOf(nextSources.values());
        }
        if (!listening.equals(listeners.added())) {
            listeners.restore(listening);
        }
    }

    /** Drops the world, the rules and the listeners. */
    @Override
    public void close() {
        world.callStack().runAlone(this::dropAll);
    }

    private void dropAll() {
        sources = new LinkedHashMap<>();
        additions = null;
        registry = Registry.of(List.of(), null);
        listeners.clear();
        world.state().discard();
        world.players().dropAllBut(List.of());
        world.parts().matchRules(List.of());
    }

    private void useListenersOf(Collection<Source> loaded) {
        Optional.ofNullable(metrics).ifPresent(counting -> counting.follow(loaded));
        listeners.useSources(Stream.concat(Stream.of(FeatureSet.builtInSource()), loaded.stream())
                .toList());
    }
}
