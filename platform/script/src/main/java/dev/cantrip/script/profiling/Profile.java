package dev.cantrip.script.profiling;

import dev.cantrip.script.engine.Sandbox;
import dev.cantrip.script.engine.SharedEngine;
import dev.cantrip.world.Profiler;
import dev.cantrip.world.Timing;
import dev.cantrip.world.calls.Stopwatch;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.graalvm.polyglot.management.ExecutionListener;
import org.jspecify.annotations.Nullable;

/**
 * The times of all that runs on one engine: its scripts' functions, and the rules of each game that has scripts on it. Use it
 * on the games' thread, or while theirs are at rest.
 */
public final class Profile {
    private final SharedEngine engine;
    private final Set<Profiler> games = ConcurrentHashMap.newKeySet();
    private final FunctionTimes functions;
    private volatile @Nullable ExecutionListener listener;

    private Profile(SharedEngine engine) {
        this.engine = engine;
        functions = new FunctionTimes(engine);
        engine.whenOpened(this::follow);
    }

    /** The engine's only one, which is off until it is started. */
    public static Profile of(SharedEngine engine) {
        return engine.shared(Profile.class, Profile.class, () -> new Profile(engine));
    }

    /** Goes on from the figures that it has. Scripts may be running already. */
    public void start() {
        if (listener == null) {
            listener = functions.attach();
            engine.sandboxes().forEach(this::follow);
        }
    }

    private void follow(Sandbox sandbox) {
        if (isOn()) {
            games.add(sandbox.game().profiler());
            sandbox.game().profiler().start();
        }
    }

    /** Keeps the figures, and gives scripts back their full speed. */
    public void stop() {
        ExecutionListener attached = listener;
        if (attached != null) {
            listener = null;
            attached.close();
            functions.leaveAll();
            games.forEach(Profiler::stop);
        }
    }

    public boolean isOn() {
        return listener != null;
    }

    /** Drops the figures, and stays on or off. */
    public void reset() {
        games.forEach(Profiler::reset);
        games.clear();
        engine.sandboxes().forEach(this::follow);
        functions.reset();
    }

    /** The highest self time first. */
    public List<Timing> rules() {
        return Stopwatch.summed(games.stream().flatMap(game -> game.rules().stream()));
    }

    /** The highest self time first. */
    public List<Timing> functions() {
        return functions.timings();
    }
}
