package dev.cantrip.world;

import dev.cantrip.error.Internal;
import dev.cantrip.error.Names;
import dev.cantrip.world.calls.Listeners;
import dev.cantrip.world.calls.PluginClock;
import dev.cantrip.world.calls.Stopwatch;
import dev.cantrip.world.calls.Stopwatch.Tally;
import dev.cantrip.world.parts.StateHooks;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Times a game's rules, whether they are written in Java or in scripts. It can be started and stopped at any time, on the
 * game's thread. While it is off it costs a branch.
 */
public final class Profiler {
    /** Listeners can come and go without a change of rules, so the lookups are dropped now and then. */
    private static final int MOST_KNOWN = 100_000;

    private final Supplier<Registry> registry;
    private final Supplier<Collection<Source>> sources;

    /** By code, and then by its part. It is emptied when the rules change, so that it keeps no plugin loaded. */
    private final IdentityHashMap<Object, Map<String, Tally>> known = new IdentityHashMap<>();

    private @Nullable Registry knownUnder;
    private Stopwatch stopwatch = new Stopwatch(System::nanoTime);
    private @Nullable PluginClock pluginClock;
    private boolean on;

    /** It is on, or has a plugin clock. */
    private boolean timing;

    Profiler(Supplier<Registry> registry, Supplier<Collection<Source>> sources) {
        this.registry = registry;
        this.sources = sources;
    }

    /** Goes on from the figures that it has. */
    public void start() {
        on = true;
        timing = true;
    }

    /** Keeps the figures. */
    public void stop() {
        on = false;
        timing = pluginClock != null;
        stopwatch.leaveAll();
        forgetRules();
    }

    public boolean isOn() {
        return on;
    }

    /** Does {@code enter} do anything? */
    @Internal
    public boolean isTiming() {
        return timing;
    }

    /** Tells the clock whose code is running, whether or not the profiler is on. Null ends that. */
    void charge(@Nullable PluginClock clock) {
        pluginClock = clock;
        timing = on || clock != null;
        forgetRules();
    }

    /** Drops the figures, and stays on or off. */
    public void reset() {
        stopwatch = new Stopwatch(System::nanoTime);
        forgetRules();
    }

    /** Each piece of a rule that has run, the highest self time first. */
    public List<Timing> rules() {
        return stopwatch.timings();
    }

    /** The self time of each plugin's rules, listeners and state, by its id. */
    public Map<String, Duration> plugins() {
        return rules().stream()
                .filter(timing -> !timing.plugin().isEmpty())
                .collect(Collectors.toMap(Timing::plugin, Timing::self, Duration::plus, TreeMap::new));
    }

    /**
     * For a feature that is about to run a rule's code. Call {@link #leave} afterwards, in a {@code finally}.
     *
     * @param part which of its code that is, such as {@code tick}; or empty for the rule as a whole
     */
    public void enter(Definition rule, String part) {
        if (timing) {
            time(rule, part, () -> stopwatch.tally(named(rule, part), rule.origin(), pluginOf(rule)));
        }
    }

    /** The same for a rule that may have been written in place, inside its user, and then has no name of its own. */
    public void enter(Definition code, Definition user) {
        if (timing) {
            time(
                    code,
                    "",
                    () -> isRegistered(code)
                            ? stopwatch.tally(code.toString(), code.origin(), pluginOf(code))
                            : stopwatch.tally(named(user, code.kind().label()), code.origin(), pluginOf(user)));
        }
    }

    /** The event is the name of what it hears, or null to leave it out of the list. */
    @Internal
    public void enter(Listeners.Listener<?> listener, @Nullable String event) {
        if (timing) {
            time(listener, String.valueOf(event), () -> {
                String plugin = pluginWith(source -> source.listeners.stream()
                        .anyMatch(each -> each.consumer().equals(listener.consumer())));
                return event == null || (plugin.isEmpty() && !listener.origin().isKnown())
                        ? new Tally()
                        : stopwatch.tally("listener for " + Names.quote(event), listener.origin(), plugin);
            });
        }
    }

    @Internal
    public void enter(StateHooks<?, ?> state, String part) {
        if (timing) {
            time(
                    state,
                    part,
                    () -> state.builtIn
                            ? new Tally()
                            : stopwatch.tally(named(state.key, part), state.origin, pluginOf(state)));
        }
    }

    void enter(Wrapper wrapper) {
        if (timing) {
            time(wrapper, "", () -> stopwatch.tally("wrapper", wrapper.origin, pluginNamed(wrapper.source)));
        }
    }

    public void leave() {
        if (on) {
            stopwatch.leave();
        }
        if (pluginClock != null) {
            pluginClock.leave();
        }
    }

    private void time(Object code, String part, Supplier<Tally> first) {
        if (!registry.get().equals(knownUnder) || known.size() > MOST_KNOWN) {
            known.clear();
            knownUnder = registry.get();
        }
        Tally tally =
                known.computeIfAbsent(code, unseen -> new HashMap<>()).computeIfAbsent(part, unseen -> first.get());
        if (on) {
            stopwatch.enter(tally);
        }
        if (pluginClock != null) {
            pluginClock.enter(tally.plugin);
        }
    }

    private void forgetRules() {
        known.clear();
        knownUnder = null;
    }

    private static String named(Object owner, String part) {
        return part.isEmpty() ? owner.toString() : owner + ": " + part;
    }

    private boolean isRegistered(Definition code) {
        return registry.get().withName(code.name()).contains(code);
    }

    private String pluginOf(Definition rule) {
        return registry.get().sourceOf(rule).map(this::pluginNamed).orElse("");
    }

    private String pluginNamed(String sourceName) {
        return pluginWith(source -> source.name().equals(sourceName));
    }

    private String pluginOf(StateHooks<?, ?> state) {
        return registry.get()
                .find(SubsystemDefinition.KIND, state.key.name())
                .map(this::pluginOf)
                .orElseGet(() -> pluginWith(source -> source.features().stream()
                        .flatMap(feature -> feature.first(StateHooks.class))
                        .anyMatch(state::equals)));
    }

    private String pluginWith(Predicate<Source> isTheOne) {
        return sources.get().stream()
                .filter(isTheOne)
                .findFirst()
                .map(source -> source.plugin)
                .orElse("");
    }
}
