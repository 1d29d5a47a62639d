package dev.cantrip.world.calls;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;

/**
 * Adds up each plugin's time on the game's thread, for any thread to read. It is meant to stay on, so it looks at the clock
 * only where a call passes from one owner's code to another's.
 */
public final class PluginClock {
    private final LongSupplier nanos;
    private final Map<String, AtomicLong> totals = new ConcurrentHashMap<>();
    private final Deque<String> callers = new ArrayDeque<>();
    private String running = "";
    private long since;

    public PluginClock(LongSupplier nanos) {
        this.nanos = nanos;
    }

    /** Says which plugins are loaded. One that was before keeps its time. */
    public void list(Collection<String> ids) {
        totals.keySet().retainAll(ids);
        ids.forEach(id -> totals.putIfAbsent(id, new AtomicLong()));
    }

    /** The id is empty for code that is no plugin's. */
    public void enter(String plugin) {
        callers.push(running);
        turnTo(plugin);
    }

    /** Leaving a call that it did not see entered does nothing. */
    public void leave() {
        if (!callers.isEmpty()) {
            turnTo(callers.pop());
        }
    }

    private void turnTo(String next) {
        if (!next.equals(running)) {
            long now = nanos.getAsLong();
            AtomicLong total = totals.get(running);
            if (total != null) {
                total.addAndGet(now - since);
            }
            running = next;
            since = now;
        }
    }

    /** In order of id. */
    public Map<String, Duration> times() {
        var times = new TreeMap<String, Duration>();
        totals.forEach((id, total) -> times.put(id, Duration.ofNanos(total.get())));
        return Collections.unmodifiableMap(times);
    }
}
