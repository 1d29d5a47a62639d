package dev.cantrip.lab;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.error.Numbers;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** How a scenario is repeated. Each {@code with} method returns a changed copy, or refuses a bad value at once. */
public final class SimOptions {
    /** The cap on one simulation's runs, those of every variant together. */
    public static final int MOST_RUNS = 10_000_000;

    private static final int MOST_THREADS = 256;

    int runs;
    double precision;
    long seed;
    int threads = Math.min(MOST_THREADS, Runtime.getRuntime().availableProcessors());
    Duration timeLimit = Duration.ofSeconds(60);
    final Map<String, Object> set = new LinkedHashMap<>();
    final Map<String, Object> compare = new LinkedHashMap<>();

    @Nullable
    Lab against;

    @Nullable
    Sweep sweep;

    private SimOptions() {}

    /** 1,000 runs with seed 0 on every core, and 60 s for each. */
    public static SimOptions defaults() {
        return new SimOptions();
    }

    /** How many runs of each variant. With a precision it is the cap, and the default is 100,000. */
    public SimOptions withRuns(long count) {
        if (count < 1 || count > MOST_RUNS) {
            throw new CantripException("The number of runs must be from 1 to " + Figures.count(MOST_RUNS) + ", not "
                    + Figures.count(count) + ".");
        }
        return with(copy -> copy.runs = (int) count);
    }

    /**
     * Runs until every interval, those of differences too, reaches no further than this from its mean, and rare outcomes
     * have been seen often enough to trust them. For a number it is a share of that mean, and for a boolean a share of all
     * runs: 0.005 is half a percentage point.
     */
    public SimOptions withPrecision(double share) {
        if (!(share > 0 && share < 1)) {
            throw badPrecision(Numbers.format(share));
        }
        return with(copy -> copy.precision = share);
    }

    /** As text: {@code 0.5%} or {@code 0.005}. */
    public SimOptions withPrecision(String share) {
        try {
            String digits = share.replaceFirst("%$", "").strip();
            return withPrecision(new BigDecimal(digits)
                    .scaleByPowerOfTen(share.endsWith("%") ? -2 : 0)
                    .doubleValue());
        } catch (NumberFormatException | ArithmeticException | CantripException e) {
            throw badPrecision(Names.quote(share));
        }
    }

    private static CantripException badPrecision(String given) {
        return new CantripException("A precision is between 0 and 100%, such as 0.5% or 0.005, not " + given + ".");
    }

    public SimOptions withSeed(long newSeed) {
        return with(copy -> copy.seed = newSeed);
    }

    public SimOptions withThreads(int count) {
        if (count < 1 || count > MOST_THREADS) {
            throw new CantripException(
                    "The number of threads must be from 1 to " + MOST_THREADS + ", not " + count + ".");
        }
        return with(copy -> copy.threads = count);
    }

    /** How much of its thread's CPU time one run may take. */
    public SimOptions withTimeLimit(Duration limit) {
        if (limit.toMillis() < 1) {
            throw new CantripException("The time limit of a run must be 1 ms or more.");
        }
        return with(copy -> copy.timeLimit = limit);
    }

    /** Changes a parameter. The value is of its default's type, or is text that spells one. A later value replaces it. */
    public SimOptions withSet(String param, Object value) {
        return with(copy -> copy.set.put(param, value));
    }

    /** Pairs each run with one that has this parameter changed. Changes to different parameters make one variant. */
    public SimOptions withCompare(String param, Object value) {
        if (compare.containsKey(param)) {
            throw new CantripException("The parameter " + Names.quote(param)
                    + " is compared twice, but a comparison has only two sides: sweep it to try several values.");
        }
        return with(copy -> copy.compare.put(param, value));
    }

    /** Pairs each run with one under another version of the rules. */
    public SimOptions withAgainst(Lab other) {
        return with(copy -> copy.against = other);
    }

    /** Also runs with a parameter at each step from one value to another, on the same seeds. */
    public SimOptions withSweep(String param, double from, double to, double step) {
        Sweep range = Sweep.of(param, from, to, step);
        return with(copy -> copy.sweep = range);
    }

    /** As text: {@code armor=0..100:10}. The step is 1 if it is left out. */
    public SimOptions withSweep(String text) {
        Sweep range = Sweep.parse(text);
        return with(copy -> copy.sweep = range);
    }

    private SimOptions with(Consumer<SimOptions> change) {
        SimOptions copy = new SimOptions();
        copy.runs = runs;
        copy.precision = precision;
        copy.seed = seed;
        copy.threads = threads;
        copy.timeLimit = timeLimit;
        copy.set.putAll(set);
        copy.compare.putAll(compare);
        copy.against = against;
        copy.sweep = sweep;
        change.accept(copy);
        if (copy.sweep != null && (copy.against != null || !copy.compare.isEmpty())) {
            throw new CantripException("A simulation either sweeps or compares: it cannot do both.");
        }
        return copy;
    }
}
