package dev.cantrip.clock.streams;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.store.Data;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Named random streams. Each is SplitMix64, started at the seed XOR the FNV-1a hash of its name. A seed must mean the
 * same in every release, so none of this may change.
 */
public final class Streams {
    private static final long GAMMA = 0x9E3779B97F4A7C15L;
    private static final List<String> FIELDS = List.of("seed", "draws", "forced");

    private static final class Generator {
        final long hash;
        long draws;

        Generator(String name) {
            long fnv = 0xCBF29CE484222325L;
            for (byte each : name.getBytes(StandardCharsets.UTF_8)) {
                fnv = (fnv ^ (each & 0xFF)) * 0x100000001B3L;
            }
            hash = fnv;
        }
    }

    private final Map<String, Generator> generators = new HashMap<>();
    /** Each is a {@code Double} or a {@code Boolean}, or an immutable list of those that are still to be given. */
    private final Map<String, Object> forced = new HashMap<>();

    private long seed;
    private boolean seedHeld;
    private @Nullable DrawWatcher watcher;

    public long seed() {
        return seed;
    }

    /** Restarts every stream. Forced results stay. */
    public void seed(long newSeed) {
        if (seedHeld) {
            throw new CantripException("A scenario cannot set the world's seed, since the lab gives each run its own:"
                    + " seed the whole simulation, as with --seed.");
        }
        seed = newSeed;
        generators.clear();
    }

    /** While it is held, setting the seed is a mistake, and a state that is read keeps this seed in place of its own. */
    public void holdSeed(boolean held) {
        seedHeld = held;
    }

    public @Nullable DrawWatcher watcher() {
        return watcher;
    }

    /** Replaces the watcher, and returns the one to put back afterwards. */
    public @Nullable DrawWatcher watch(@Nullable DrawWatcher next) {
        DrawWatcher before = watcher;
        watcher = next;
        return before;
    }

    /** In [0, 1). */
    public double next(String stream) {
        Generator generator = generator(stream);
        long bits = (seed ^ generator.hash) + ++generator.draws * GAMMA;
        bits = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
        bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
        return ((bits ^ (bits >>> 31)) >>> 11) * 0x1p-53;
    }

    /** Passes over some draws, and returns how many had been made before. */
    public long skip(String stream, int draws) {
        Generator generator = generator(stream);
        generator.draws += draws;
        return generator.draws - draws;
    }

    private Generator generator(String stream) {
        Generator generator = generators.get(stream);
        if (generator == null) {
            generator = new Generator(stream);
            generators.put(stream, generator);
        }
        return generator;
    }

    /** What the draw after that many others is forced to: a {@code Double} or a {@code Boolean}, or null if it is free. */
    public @Nullable Object forced(String stream, int ahead) {
        Object result = forced.isEmpty() ? null : forced.get(stream);
        if (result instanceof List<?> list) {
            return ahead < list.size() ? list.get(ahead) : null;
        }
        return result;
    }

    /** By stream, in order of name. */
    public Map<String, Object> forced() {
        return new TreeMap<>(forced);
    }

    /** Says that forced results have been given. A list loses them, and frees its stream once it is empty. */
    public void useForced(String stream, int count) {
        if (count > 0 && forced.get(stream) instanceof List<?> list) {
            forced.compute(stream, (name, old) -> count < list.size() ? list.subList(count, list.size()) : null);
        }
    }

    /** Each result is a {@code Double} or a {@code Boolean}. */
    public void force(String stream, List<Object> results) {
        if (results.isEmpty()) {
            free(stream);
        } else {
            pin(stream, List.copyOf(results));
        }
    }

    public void force(String stream, double result) {
        pin(stream, result);
    }

    public void force(String stream, boolean result) {
        pin(stream, result);
    }

    private void pin(String stream, Object result) {
        if (watcher != null) {
            watcher.forced(stream);
        }
        forced.put(stream, result);
    }

    public void free(String stream) {
        forced.remove(stream);
    }

    public Data write() {
        Data draws = new Data();
        new TreeMap<>(generators).forEach((name, generator) -> draws.put(name, generator.draws));
        Data pinned = new Data();
        forced().forEach(pinned::put);
        return new Data().put("seed", seed).putAny("draws", draws).putAny("forced", pinned);
    }

    public void read(Data data) {
        long written = data.only(FIELDS).whole("seed", Long.MIN_VALUE, Long.MAX_VALUE);
        seed = seedHeld ? seed : written;
        generators.clear();
        Data draws = data.child("draws");
        for (int i = 0; i < draws.size(); i++) {
            generators.computeIfAbsent(draws.key(i), Generator::new).draws = draws.whole(i, 0, Long.MAX_VALUE);
        }
        forced.clear();
        Data pinned = data.child("forced");
        for (int i = 0; i < pinned.size(); i++) {
            String stream = pinned.key(i);
            if (!(pinned.value(i) instanceof List<?> list)) {
                forced.put(stream, pinned.value(i) instanceof Boolean flag ? flag : (Object) pinned.number(i));
            } else if (!list.isEmpty()) {
                forced.put(
                        stream,
                        list.stream().map(each -> listed(each, stream, pinned)).toList());
            }
        }
    }

    private static Object listed(Object stored, String stream, Data holder) {
        if (stored instanceof Number number && Double.isFinite(number.doubleValue())) {
            return number.doubleValue();
        }
        if (stored instanceof Boolean) {
            return stored;
        }
        throw new CantripException(
                Names.quote(stream) + " must be a list of finite numbers, true and false.", holder.origin());
    }
}
