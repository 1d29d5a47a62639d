package dev.cantrip.world;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Origin;
import dev.cantrip.world.calls.FrameClock;
import dev.cantrip.world.calls.PluginClock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.Map;

/**
 * A game's failures, frame times and time for each plugin, for a host to pass on to its own monitoring. They are counted from
 * the first call of {@link Game#metrics}, and no reload or reset clears them.
 */
public final class Metrics {
    private static final int MOST_FAILURES = 20;

    /**
     * The figures at one moment.
     *
     * @param failures how often a rule's code has failed, whether that was thrown or went to an {@code error} listener
     * @param latestFailures the latest 20, oldest first
     * @param plugins by id, the time in each loaded plugin's rules, listeners and state, less that in others' which they set off
     */
    public record Reading(
            FrameTimes frames, long failures, List<Failure> latestFailures, Map<String, Duration> plugins) {}

    /**
     * How long frames have taken, by the wall clock. The count and the total are of all frames, and the rest are of the latest
     * 1,000.
     */
    public record FrameTimes(long count, Duration total, Duration median, Duration p99, Duration longest) {}

    /** One failure of a rule's code. */
    public record Failure(Instant at, String sentence, Origin origin) {}

    private final FrameClock frames = new FrameClock(System::nanoTime);
    private final PluginClock plugins = new PluginClock(System::nanoTime);
    private final Profiler profiler;

    /** It is also the lock for their count. */
    private final Deque<Failure> latest = new ArrayDeque<>();

    private long failures;

    Metrics(Game game) {
        profiler = game.profiler();
        game.world().stepping().timeWith(frames);
        game.observe(ErrorEvent.class, event -> count(event.error()));
    }

    /** From any thread. It never waits for a frame to end. */
    public Reading read() {
        FrameTimes times = frames.times();
        Map<String, Duration> byPlugin = plugins.times();
        synchronized (latest) {
            return new Reading(times, failures, List.copyOf(latest), byPlugin);
        }
    }

    /**
     * On the game's thread: runs the work, and counts it as one frame. Outside this, each call that moves the world's clock
     * counts as one.
     */
    public void frame(Runnable work) {
        frames.begin();
        try {
            work.run();
        } finally {
            frames.end();
        }
    }

    /** Rules are timed only while there is a plugin to charge. */
    void follow(Collection<Source> sources) {
        List<String> ids = sources.stream()
                .map(source -> source.plugin)
                .filter(id -> !id.isEmpty())
                .toList();
        plugins.list(ids);
        profiler.charge(ids.isEmpty() ? null : plugins);
    }

    /** The exception itself would keep the classes and scripts of an earlier load. */
    private void count(CantripException error) {
        var failure = new Failure(Instant.now(), error.sentence(), error.origin());
        synchronized (latest) {
            failures++;
            if (latest.size() == MOST_FAILURES) {
                latest.removeFirst();
            }
            latest.addLast(failure);
        }
    }
}
