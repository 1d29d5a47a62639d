package dev.cantrip.lab.plan;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.error.Origin;
import dev.cantrip.lab.SimOptions;
import dev.cantrip.lab.batch.Batch;
import dev.cantrip.lab.batch.BatchResult;
import dev.cantrip.lab.report.Figures;
import dev.cantrip.lab.worker.Rules;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A scenario and its options, checked against each other and laid out as variants to run. */
public final class Plan {
    public static final int SMALLEST_BATCH = 25;

    /** A search tries fewer values than this. */
    public static final int MOST_TRIES = 100;

    private static final int USUAL_RUNS = 1_000;
    private static final int USUAL_CAP = 100_000;

    /** The usual step of a weight's parameter that lies between -1 and 1, such as a chance. */
    private static final BigDecimal SMALL_STEP = new BigDecimal("0.01");

    public final String scenario;
    public final Settings options;

    /** The baseline, then what it is compared with or its variants. */
    public final List<Arm> arms = new ArrayList<>();

    /** Of each arm; with a precision or a ranking, at most. */
    public final int runs;

    /** For weights: how far each parameter is moved, in the order of the arms after the baseline. */
    public final Map<String, Double> steps = new LinkedHashMap<>();

    /** The rules, then any that they are set against. */
    private final List<Version> versions = new ArrayList<>();

    private final Params baseline;

    /**
     * One variant to run.
     *
     * @param label how it differs from the baseline; for the baseline, from what it is compared with
     */
    public record Arm(String label, int version, Map<String, Object> params, boolean itemised) {
        public Arm withBreakdown() {
            return new Arm(label, version, params, true);
        }
    }

    public Plan(Version rules, String scenario, Settings options) {
        this.scenario = scenario;
        this.options = options;
        baseline = take(rules);

        Version other = options.against;
        if (other != null) {
            addAgainst(rules, other);
        } else {
            arms.add(arm(baseline, compared()).withBreakdown());
            if (options.isComparison()) {
                arms.add(arm(baseline.with(options.compare), compared()).withBreakdown());
            }
        }
        if (!options.vary.isEmpty()) {
            baseline.combinations(options.vary).forEach(each -> arms.add(arm(each, options.vary.keySet())));
        }

        int most = SimOptions.MOST_RUNS / (arms.size() + prepareQuestion());
        runs = options.runs > 0 ? options.runs : Math.min(most, options.precision > 0 ? USUAL_CAP : USUAL_RUNS);
        if (runs > most) {
            throw new CantripException(Figures.count(runs) + " runs of each variant are past the limit of "
                    + Figures.count(SimOptions.MOST_RUNS) + " in all. Ask for " + Figures.count(most) + " at most.");
        }
    }

    private Params take(Version rules) {
        versions.add(rules);
        Params params = new Params(scenario, rules.outline(scenario).params()).with(options.set);
        options.groups.forEach(rules.tags()::get);
        return params;
    }

    /** In the scenario's order. */
    private List<String> compared() {
        return baseline.values().keySet().stream()
                .filter(options.compare::containsKey)
                .toList();
    }

    private void addAgainst(Version rules, Version other) {
        Params theirs;
        try {
            theirs = take(other).with(options.compare);
        } catch (CantripException e) {
            throw e.within("In " + Names.quote(other.name()));
        }
        arms.add(new Arm(rules.name(), 0, baseline.values(), true));
        arms.add(new Arm(
                (other.name() + " " + theirs.label(options.compare.keySet())).strip(), 1, theirs.values(), true));
    }

    /** Returns how many more variants' worth of runs it may take. */
    private int prepareQuestion() {
        if (options.question instanceof Question.Best) {
            if (options.vary.isEmpty()) {
                throw new CantripException("A ranking needs variants to rank: vary a parameter, as in weapon=axe,bow.");
            }
            return 2;
        }
        if (options.question instanceof Question.Solve solve) {
            baseline.numberFor(solve.param(), "it cannot be solved for");
            return MOST_TRIES;
        }
        if (options.question instanceof Question.Weights weights) {
            weights.steps().forEach(this::addWeight);
        }
        return 0;
    }

    private void addWeight(String param, double given) {
        BigDecimal value = BigDecimal.valueOf(baseline.numberFor(param, "it has no weight"));
        BigDecimal room = value.abs().min(BigDecimal.ONE.subtract(value.abs()));
        BigDecimal usual = room.signum() > 0 ? SMALL_STEP.min(room) : BigDecimal.ONE;
        BigDecimal step = Double.isNaN(given) ? usual : BigDecimal.valueOf(given);
        steps.put(param, step.doubleValue());
        arms.add(armWith(param, value.add(step).doubleValue()));
    }

    /** The baseline, with one number changed. */
    public Arm armWith(String param, double value) {
        return arm(baseline.with(Map.of(param, value)), List.of(param));
    }

    private static Arm arm(Params params, Collection<String> changed) {
        return new Arm(params.label(changed), 0, params.values(), false);
    }

    /** Batches grow, so that a short simulation uses every core and a long one hands few over. Only runs decide it. */
    public int batchSizeAfter(int done) {
        return Math.min(runs - done, done < 1_000 ? SMALLEST_BATCH : done < 10_000 ? 100 : 1_000);
    }

    public Batch batch(Arm arm, int first, int count) {
        return new Batch(
                arm.version,
                scenario,
                arm.params,
                options.seed,
                first,
                count,
                options.timeLimit,
                arm.itemised,
                List.copyOf(options.groups));
    }

    public Batch alone(Arm arm, int run) {
        return batch(arm.withBreakdown(), run, 1);
    }

    public List<Rules> rules() {
        return versions.stream().map(Version::rules).toList();
    }

    /** Where that arm's scenario is defined. */
    public Origin origin(Arm arm) {
        return versions.get(arm.version).outline(scenario).origin();
    }

    /** {@code Run 17 of scenario 'duel' (armor=10)}. */
    public String describe(Arm arm, int run) {
        return "Run " + run + " of scenario " + Names.quote(scenario)
                + (arm.label.isEmpty() ? "" : " (" + arm.label + ")");
    }

    public CantripException failed(Arm arm, BatchResult.Failure failure) {
        return new CantripException(describe(arm, failure.run()) + " failed: " + failure.sentence(), failure.origin())
                .withStack(failure.stack())
                .at(origin(arm));
    }
}
