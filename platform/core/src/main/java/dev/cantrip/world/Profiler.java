package dev.cantrip.world;

import dev.cantrip.error.Internal;
import dev.cantrip.error.Names;
import dev.cantrip.world.calls.Listeners;
import dev.cantrip.world.calls.PluginClock;
import dev.cantrip.world.calls.RuleWatcher;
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
 *
 * <p>It is also the one place where features say which rule is running, so the plugins' metrics and a test run's coverage
 * listen through it.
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

    private @Nullable RuleWatcher watcher;

    /** It is timing, or has a watcher. */
    private boolean listening;

    Profiler(Supplier<Registry> registry, Supplier<Collection<Source>> sources) {
        this.registry = registry;
        this.sources = sources;
    }

    /** Goes on from the figures that it has. */
    public void start() {
        on = true;
        refresh();
    }

    /** Keeps the figures. */
    public void stop() {
        on = false;
        refresh();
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
        refresh();
        forgetRules();
    }

    /** Tells the watcher which rules do their work, whether or not the profiler is on. */
    @Internal
    public void tell(RuleWatcher coverage) {
        watcher = coverage;
        refresh();
    }

    private void refresh() {
        timing = on || pluginClock != null;
        listening = timing || watcher != null;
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
            enterRule(rule, part);
        }
    }

    private void enterRule(Definition rule, String part) {
        time(rule, part, () -> stopwatch.tally(named(rule, part), rule.origin(), pluginOf(rule)));
    }

    /**
     * The same for a rule that is nothing but code, such as a calculation. It counts as {@linkplain #reached reached}.
     *
     * @param user the rule that runs it, which names it if it was written in place
     */
    public void enter(Definition code, Definition user) {
        if (listening) {
            enterCode(code, user);
        }
    }

    private void enterCode(Definition code, Definition user) {
        reached(code);
        if (timing) {
            time(
                    code,
                    "",
                    () -> isRegistered(code)
                            ? stopwatch.tally(code.toString(), code.origin(), pluginOf(code))
                            : stopwatch.tally(named(user, code.kind().label()), code.origin(), pluginOf(user)));
        }
    }

    /** Says that a rule has done its work, for a test run's coverage. */
    public void reached(Definition rule) {
        if (watcher != null) {
            watcher.reached(rule);
        }
    }

    /** The same for a guard's answer, or for how a rule's chance fell. Returns that answer. */
    public boolean answered(Object asked, boolean answer) {
        if (watcher != null) {
            watcher.answered(asked, answer);
        }
        return answer;
    }

    /** The same for a chance that a script drew itself. */
    boolean drew(String stream, boolean result) {
        if (watcher != null) {
            watcher.drew(stream, result);
        }
        return result;
    }

    boolean hasWatcher() {
        return watcher != null;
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
        if (timing) {
            stopTiming();
        }
    }

    private void stopTiming() {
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
