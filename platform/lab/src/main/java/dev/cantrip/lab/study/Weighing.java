package dev.cantrip.lab.study;

import dev.cantrip.error.Names;
import dev.cantrip.lab.Weight;
import dev.cantrip.lab.plan.Plan;
import dev.cantrip.lab.stats.Certainty;
import dev.cantrip.lab.stats.Estimate;
import dev.cantrip.lab.stats.Measure;
import dev.cantrip.lab.stats.Pairs;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Moves each parameter by one step, on the baseline's seeds, and divides the change in a result by that step. */
final class Weighing implements Study {
    private final Plan plan;
    private final String metric;
    private final List<Sample> samples;

    private record Slope(String param, double step, Pairs pairs, Measure measure, Estimate estimate) {}

    Weighing(Plan plan, String metric) {
        this.plan = plan;
        this.metric = metric;
        samples = Study.samplesOf(plan);
    }

    @Override
    public void conduct(Driver driver) {
        driver.run(
                samples,
                0,
                running -> Measures.await(metric, running, plan.runs).isEmpty()
                        ? plan.runs
                        : new Evidence(plan, running, List.of()).runsNeeded(this::certainties));
    }

    private List<Slope> slopes() {
        Optional<Measure> found = Measures.find(metric, samples);
        Iterator<Sample> moved = samples.listIterator(1);
        List<Slope> slopes = new ArrayList<>();
        plan.steps.forEach((param, step) -> {
            Sample sample = moved.next();
            found.ifPresent(measure -> sample.pairsOf(measure).ifPresent(pairs -> {
                Estimate change = pairs.estimate(measure.word(), Estimate.TAIL / plan.steps.size());
                slopes.add(new Slope(param, step, pairs, measure, change.dividedBy(step)));
            }));
        });
        return slopes;
    }

    /** A precision is a share of the largest weight, since one of 0 has none of its own. */
    @Override
    public List<Certainty> certainties() {
        List<Slope> slopes = slopes();
        double largest = slopes.stream()
                .mapToDouble(each -> Math.abs(each.estimate.mean()))
                .max()
                .orElse(0);
        return slopes.stream()
                .map(each -> each.pairs.certainty(each.measure).judgedAgainst(each.estimate, largest))
                .toList();
    }

    @Override
    public Map<String, Weight> weights() {
        Map<String, Weight> weights = new LinkedHashMap<>();
        for (Slope each : slopes()) {
            Estimate worth = each.estimate;
            weights.put(
                    each.param,
                    new Weight(
                            each.param,
                            metric,
                            each.pairs.areShares(),
                            each.step,
                            worth.mean(),
                            worth.low(),
                            worth.high()));
        }
        return Collections.unmodifiableMap(weights);
    }

    @Override
    public List<String> notes() {
        Set<String> weighed = weights().keySet();
        return varied().stream()
                .filter(param -> !weighed.contains(param))
                .map(param -> Names.quote(param) + " has no weight, since no pair of runs both gave "
                        + Names.quote(metric) + ".")
                .toList();
    }

    @Override
    public List<Sample> samples() {
        return samples;
    }

    @Override
    public List<String> varied() {
        return List.copyOf(plan.steps.keySet());
    }
}
