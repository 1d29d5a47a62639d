package dev.cantrip.lab;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.error.Numbers;
import dev.cantrip.lab.plan.Params;
import dev.cantrip.lab.plan.Question;
import dev.cantrip.lab.plan.Range;
import dev.cantrip.lab.plan.Settings;
import dev.cantrip.lab.report.Figures;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** How a scenario is repeated. Each {@code with} method returns a changed copy, or refuses a bad value at once. */
public final class SimOptions {
    /** The cap on one simulation's runs, those of every variant together. */
    public static final int MOST_RUNS = 1_000_000_000;

    private static final int MOST_POINTS = 200;

    final Settings settings;

    private SimOptions(Settings settings) {
        this.settings = settings;
    }

    /** 1,000 runs with seed 0 on every core, and 60 s for each. */
    public static SimOptions defaults() {
        return new SimOptions(new Settings());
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
        double number = Params.share(share);
        if (!(number > 0 && number < 1)) {
            throw badPrecision(Names.quote(share));
        }
        return withPrecision(number);
    }

    private static CantripException badPrecision(String given) {
        return new CantripException("A precision is between 0 and 100%, such as 0.5% or 0.005, not " + given + ".");
    }

    public SimOptions withSeed(long newSeed) {
        return with(copy -> copy.seed = newSeed);
    }

    public SimOptions withThreads(int count) {
        if (count < 1 || count > Settings.MOST_THREADS) {
            throw new CantripException(
                    "The number of threads must be from 1 to " + Settings.MOST_THREADS + ", not " + count + ".");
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
        if (settings.compare.containsKey(param)) {
            throw new CantripException("The parameter " + Names.quote(param)
                    + " is compared twice, but a comparison has only two sides: vary it to try several values.");
        }
        return with(copy -> copy.compare.put(param, value));
    }

    /** Pairs each run with one under another version of the rules. */
    public SimOptions withAgainst(Lab other) {
        return with(copy -> copy.against = other.version);
    }

    /** Also runs with a parameter at each step from one value to another, on the same seeds. */
    public SimOptions withSweep(String param, double from, double to, double step) {
        return withSweep(param, new Range(from, to, Numbers.finite("The step of a sweep", step)));
    }

    /** As text: {@code armor=0..100:10}. The step is 1 if it is left out. */
    public SimOptions withSweep(String text) {
        String[] parts = text.split("=", 2);
        Range range = Range.parse(parts.length == 2 ? parts[1] : "")
                .orElseThrow(() -> new CantripException(
                        "A sweep is NAME=FROM..TO:STEP, such as armor=0..100:10, not " + Names.quote(text) + "."));
        return withSweep(parts[0], range);
    }

    private SimOptions withSweep(String param, Range range) {
        if (!settings.sweeps && !settings.vary.isEmpty()) {
            throw Settings.either("sweeps", "varies");
        }
        List<Double> values = range.values("A sweep", 2, MOST_POINTS);
        return with(copy -> {
            copy.sweeps = true;
            copy.vary.clear();
            copy.vary.put(param, values);
        });
    }

    /**
     * Also runs with a parameter at each of these values, on the same seeds. With several parameters, it runs every
     * combination. For a number, a string such as {@code 0..100:10} stands for a range.
     */
    public SimOptions withVary(String param, List<?> values) {
        if (settings.sweeps) {
            throw Settings.either("sweeps", "varies");
        }
        if (settings.vary.containsKey(param)) {
            throw new CantripException("The parameter " + Names.quote(param)
                    + " is varied twice: give all its values at once, with commas between.");
        }
        if (values.isEmpty()) {
            throw new CantripException("The parameter " + Names.quote(param) + " is varied, but has no values.");
        }
        return with(copy -> copy.vary.put(param, List.copyOf(values)));
    }

    /** As text: {@code weapon=axe,bow} or {@code armor=0..50:10,100}. */
    public SimOptions withVary(String text) {
        String[] parts = text.split("=", 2);
        List<String> values = parts.length < 2
                ? List.of("")
                : Stream.of(parts[1].split(",", -1)).map(String::strip).toList();
        if (parts[0].isEmpty() || values.contains("")) {
            throw new CantripException(
                    "What to vary is NAME=VALUE,VALUE or NAME=FROM..TO:STEP, such as weapon=axe,bow, not "
                            + Names.quote(text) + ".");
        }
        return withVary(parts[0], values);
    }

    /** Ranks the variants by the most of a result, and stops running those that are clearly behind. */
    public SimOptions withBest(String metric) {
        return asking(new Question.Best(metric, false));
    }

    /** As {@link #withBest}, where less is better. */
    public SimOptions withLeast(String metric) {
        return asking(new Question.Best(metric, true));
    }

    /**
     * Finds what one point of each parameter adds to a result.
     *
     * @param params each a name, or {@code NAME=STEP} to say how far to move it
     */
    public SimOptions withWeights(String metric, List<String> params) {
        return asking(Question.Weights.of(metric, params));
    }

    /** As text: {@code damage:attack,haste}. */
    public SimOptions withWeights(String text) {
        return asking(Question.Weights.parse(text));
    }

    /** Finds the value of a parameter, in a range, at which a result's mean reaches a target. */
    public SimOptions withSolve(String param, double from, double to, String metric, double target) {
        return asking(new Question.Solve(param, new Range(from, to, Double.NaN), metric, target));
    }

    /** As text: {@code armor=0..100} and {@code wins=50%}. With a step, as in {@code level=1..60:1}, only those values are tried. */
    public SimOptions withSolve(String range, String target) {
        return asking(Question.Solve.parse(range, target));
    }

    /** Counts the entities that have this tag as one, in the breakdown. An entity joins the first group that it fits. */
    public SimOptions withGroup(String tag) {
        return with(copy -> copy.groups.add(tag));
    }

    private SimOptions asking(Question question) {
        if (settings.question != null) {
            throw new CantripException("A simulation answers one question: best, least, weights or solve.");
        }
        return with(copy -> copy.question = question);
    }

    private SimOptions with(Consumer<Settings> change) {
        Settings copy = settings.copy();
        change.accept(copy);
        copy.checkTogether();
        return new SimOptions(copy);
    }
}
