package dev.cantrip.world.calls;

import dev.cantrip.error.Origin;
import dev.cantrip.world.Timing;
import java.time.Duration;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.LongSupplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Times the nested calls of one thread. It may be started inside calls, since leaving one that it did not see entered does
 * nothing.
 */
public final class Stopwatch {
    private record Subject(String name, Origin origin, String plugin) {}

    /** The figures of one piece of code. */
    public static final class Tally {
        /** Its plugin's id, or empty. */
        public final String plugin;

        private long calls;
        private long self;
        private long total;
        private int running;

        /** One that is not listed. Its time is still taken from that of its caller. */
        public Tally() {
            this("");
        }

        private Tally(String plugin) {
            this.plugin = plugin;
        }
    }

    private final Map<Subject, Tally> tallies = new ConcurrentHashMap<>();
    private final LongSupplier nanos;
    private Tally[] entered = new Tally[16];
    private long[] since = new long[16];
    private int depth;
    private long lastTurn;

    public Stopwatch(LongSupplier nanos) {
        this.nanos = nanos;
    }

    public Tally tally(String name, Origin origin, String plugin) {
        return tallies.computeIfAbsent(new Subject(name, origin, plugin), subject -> new Tally(plugin));
    }

    public void enter(Tally tally) {
        tally.calls++;
        resume(tally);
    }

    /** Enters a call that has been counted already, as an async function does after each {@code await}. */
    public void resume(Tally tally) {
        if (depth == entered.length) {
            since = Arrays.copyOf(since, depth * 2);
            entered = Arrays.copyOf(entered, depth * 2);
        }
        since[depth] = turn();
        entered[depth++] = tally;
        tally.running++;
    }

    public void leave() {
        if (depth > 0) {
            long now = turn();
            Tally tally = entered[--depth];
            if (--tally.running == 0) {
                tally.total += now - since[depth];
            }
        }
    }

    /** Gives the innermost call the time since one was last entered or left. */
    private long turn() {
        long now = nanos.getAsLong();
        if (depth > 0) {
            entered[depth - 1].self += now - lastTurn;
        }
        lastTurn = now;
        return now;
    }

    public void leaveAll() {
        while (depth > 0) {
            leave();
        }
    }

    /** The highest self time first. */
    public List<Timing> timings() {
        return summed(tallies.entrySet().stream()
                .filter(each -> each.getValue().calls > 0)
                .map(each -> timing(each.getKey(), each.getValue())));
    }

    private static Timing timing(Subject subject, Tally tally) {
        return new Timing(
                subject.name,
                subject.origin,
                subject.plugin,
                tally.calls,
                Duration.ofNanos(tally.self),
                Duration.ofNanos(tally.total));
    }

    /** Adds up those of the same code, as from several threads. The highest self time comes first. */
    public static List<Timing> summed(Stream<Timing> timings) {
        return timings
                .collect(Collectors.toMap(
                        each -> new Subject(each.name(), each.origin(), each.plugin()), each -> each, Stopwatch::sum))
                .values()
                .stream()
                .sorted(Comparator.comparing(Timing::self).reversed().thenComparing(Timing::name))
                .toList();
    }

    private static Timing sum(Timing one, Timing other) {
        return new Timing(
                one.name(),
                one.origin(),
                one.plugin(),
                one.calls() + other.calls(),
                one.self().plus(other.self()),
                one.total().plus(other.total()));
    }
}
