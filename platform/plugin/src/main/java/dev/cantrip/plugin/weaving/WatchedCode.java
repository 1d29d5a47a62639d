package dev.cantrip.plugin.weaving;

import dev.cantrip.error.Internal;
import dev.cantrip.error.Origin;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The classes of one plugin. A call from one of its methods to another costs two comparisons. */
@Internal
public final class WatchedCode {
    /** As sentences name it. */
    final String plugin;

    final ClassLoader loader;
    private final Watchdog watchdog;
    private final Set<String> classes = ConcurrentHashMap.newKeySet();

    /**
     * A thread whose innermost plugin is this one. Threads write only themselves or null, so a race can only send one the
     * slow way.
     */
    @Nullable
    Thread inside;

    public WatchedCode(String plugin, ClassLoader loader, Watchdog watchdog) {
        this.plugin = plugin;
        this.loader = loader;
        this.watchdog = watchdog;
    }

    /** Counts a class as the plugin's. The watchdog runs only while some plugin has one. */
    public void add(String className) {
        classes.add(className);
        watchdog.watch(this);
    }

    public void close() {
        watchdog.forget(this);
    }

    /** Runs work in which its calls have the longer limit, that of starting and stopping. */
    public <T> T patiently(Supplier<T> work) {
        return watchdog.calls().patiently(work);
    }

    @SuppressWarnings("ReferenceEquality")
    public @Nullable Object enter() {
        return inside == Thread.currentThread() && !watchdog.isStopping()
                ? null
                : watchdog.calls().enter(this);
    }

    public void leave(Object call) {
        ((ThreadCalls.Level) call).leave();
    }

    public void loop() {
        if (watchdog.isStopping()) {
            watchdog.calls().checkNotStopped();
        }
    }

    boolean owns(StackTraceElement frame) {
        return classes.contains(frame.getClassName());
    }

    /** Its innermost line in a stack. A library in its jar is passed over, by being in other packages than the way in. */
    Origin lineIn(List<StackTraceElement> stack) {
        List<StackTraceElement> own = stack.stream().filter(this::owns).toList();
        return own.stream()
                .filter(frame -> authorOf(frame).equals(authorOf(own.get(own.size() - 1))))
                // The woven start of a method has no line.
                .min(Comparator.comparing(frame -> frame.getLineNumber() <= 0))
                .map(frame -> Origin.of(
                        frame.getFileName() == null ? frame.getClassName() : frame.getFileName(),
                        Math.max(0, frame.getLineNumber())))
                .orElse(Origin.UNKNOWN);
    }

    /** The first two parts of its package, such as {@code com.example}. */
    private static List<String> authorOf(StackTraceElement frame) {
        List<String> parts = List.of(frame.getClassName().split("\\.", -1));
        return parts.subList(0, Math.min(2, parts.size() - 1));
    }
}
