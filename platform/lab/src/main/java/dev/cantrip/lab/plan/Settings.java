package dev.cantrip.lab.plan;

import dev.cantrip.error.CantripException;
import dev.cantrip.lab.SimOptions;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a {@link SimOptions} holds. It is changed only while it is a fresh {@link #copy}. */
public final class Settings {
    public static final int MOST_THREADS = 256;

    public int runs;
    public double precision;
    public long seed;
    public int threads = Math.min(MOST_THREADS, Runtime.getRuntime().availableProcessors());
    public Duration timeLimit = Duration.ofSeconds(60);
    public final Map<String, Object> set = new LinkedHashMap<>();
    public final Map<String, Object> compare = new LinkedHashMap<>();

    /** The values of each parameter. A string may spell a range. */
    public final Map<String, List<?>> vary = new LinkedHashMap<>();

    /** Whether the one varied parameter is reported as a sweep. */
    public boolean sweeps;

    public final List<String> groups = new ArrayList<>();
    public @Nullable Version against;
    public @Nullable Question question;

    /** Percentiles are exact up to this many runs, of all variants together. */
    public int mostRunsKept = 10_000_000;

    public Settings copy() {
        var copy = new Settings();
        copy.runs = runs;
        copy.precision = precision;
        copy.seed = seed;
        copy.threads = threads;
        copy.timeLimit = timeLimit;
        copy.set.putAll(set);
        copy.compare.putAll(compare);
        copy.vary.putAll(vary);
        copy.sweeps = sweeps;
        copy.groups.addAll(groups);
        copy.against = against;
        copy.question = question;
        copy.mostRunsKept = mostRunsKept;
        return copy;
    }

    public boolean isComparison() {
        return against != null || !compare.isEmpty();
    }

    /** Refuses options that each choose the variants in a way of their own. */
    public void checkTogether() {
        List<String> ways = new ArrayList<>();
        if (!vary.isEmpty()) {
            ways.add(sweeps ? "sweeps" : "varies");
        }
        if (isComparison()) {
            ways.add("compares");
        }
        if (question instanceof Question.Weights) {
            ways.add("finds weights");
        } else if (question instanceof Question.Solve) {
            ways.add("solves");
        }
        if (ways.size() > 1) {
            throw either(ways.get(0), ways.get(1));
        }
    }

    public static CantripException either(String one, String other) {
        return new CantripException("A simulation either " + one + " or " + other + ": it cannot do both.");
    }
}
