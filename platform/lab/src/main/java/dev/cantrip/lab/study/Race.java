package dev.cantrip.lab.study;

import dev.cantrip.error.Names;
import dev.cantrip.lab.Difference;
import dev.cantrip.lab.Ranking;
import dev.cantrip.lab.Variant;
import dev.cantrip.lab.batch.Column;
import dev.cantrip.lab.plan.Plan;
import dev.cantrip.lab.plan.Question;
import dev.cantrip.lab.report.Figures;
import dev.cantrip.lab.stats.Certainty;
import dev.cantrip.lab.stats.Estimate;
import dev.cantrip.lab.stats.Measure;
import dev.cantrip.lab.stats.Pairs;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Ranks variants. They run in step, and at fixed points each is tested against the leader on the runs that they share. One
 * that is surely behind stops. The risk of 5% is divided among every ordered pair of variants and every look, so 19 times in
 * 20 no variant at all is wrongly called worse than another.
 *
 * <p>The leader of many is likely to have been lucky. So it is then run again with the baseline, on seeds that had no part
 * in choosing it, and reported from those alone.
 */
final class Race implements Study {
    private static final double RISK = 0.05;
    private static final int FIRST_LOOK = 50;

    /** Each look waits for this many times the runs of the one before. */
    private static final double GROWTH = 1.4;

    /** A chance that has fallen one way less often than this may hide a jackpot, so its variant is not judged yet. */
    private static final int FEWEST_SIGHTINGS = 5;

    private final Plan plan;
    private final Question.Best goal;
    private final List<Sample> samples;
    private final List<Sample> variants;
    private final Set<Sample> behind = new HashSet<>();

    /** The numbers of runs at which variants are judged. */
    private final Set<Integer> looks = new HashSet<>();

    /** The risk of a wrong verdict that is allowed in each test. */
    private final double risk;

    /** Each variant's paired differences from the leader. */
    private final Map<Sample, Pairs> gaps = new HashMap<>();

    private @Nullable Measure measure;
    private @Nullable Sample leader;

    /** The baseline and the winner on fresh seeds, once those have all been run. */
    private List<Sample> confirmation = List.of();

    Race(Plan plan, Question.Best goal) {
        this.plan = plan;
        this.goal = goal;
        samples = Study.samplesOf(plan);
        variants = samples.subList(1, samples.size());
        for (int runs = 0, due = FIRST_LOOK; runs < plan.runs; ) {
            runs += plan.batchSizeAfter(runs);
            if (runs >= due || runs == plan.runs) {
                looks.add(runs);
                due = (int) (GROWTH * runs);
            }
        }
        risk = RISK / looks.size() / Math.max(2, variants.size() * (variants.size() - 1));
    }

    @Override
    public void conduct(Driver driver) {
        driver.run(samples, 2, this::look);
        var baseline = new Sample(plan.arms.get(0), samples.get(0).lastRun() + 1);
        var winner = new Sample(Objects.requireNonNull(leader).arm.withBreakdown(), baseline);
        driver.run(List.of(baseline, winner), 0, running -> evidenceOf(winner).runsNeeded());
        if (winner.seriesOf(Objects.requireNonNull(measure)).isPresent()) {
            confirmation = List.of(baseline, winner);
        }
    }

    private Evidence evidenceOf(Sample winner) {
        return new Evidence(plan, List.of(winner), List.of(Objects.requireNonNull(measure)));
    }

    private int look(List<Sample> running) {
        if (measure == null) {
            measure = Measures.await(goal.metric(), variants, plan.runs).orElse(null);
        }
        Measure judged = measure;
        if (judged == null) {
            return plan.runs;
        }
        if (leader != null) {
            // Gaps are kept up between looks, since a long race does not keep its values.
            contenders(judged).forEach(each -> gapOf(each, judged));
        }
        int runs = running.get(0).runs;
        if (!looks.contains(runs)) {
            return plan.runs;
        }

        List<Sample> fit = contenders(judged).stream().filter(this::canBeJudged).toList();
        chooseLeader(judged, fit.isEmpty() ? contenders(judged) : fit);
        for (Sample each : fit) {
            if (gapOf(each, judged).isSurely(goal.least(), judged.word(), risk)) {
                behind.add(each);
            }
        }
        running.removeAll(behind);
        boolean settled = behind.size() == variants.size() - 1
                || new Evidence(plan, contenders(judged), List.of()).runsNeeded(() -> gapCertainties(judged)) <= runs;
        return settled ? runs : plan.runs;
    }

    /**
     * A number is not judged while a rare outcome may be unseen, except at the last look. A share can always be judged,
     * since no rare outcome can move it far.
     */
    private boolean canBeJudged(Sample sample) {
        return sample.runs == plan.runs
                || sample.seriesOf(Objects.requireNonNull(measure))
                                .orElseThrow()
                                .type()
                        != Column.Type.NUMBER
                || sample.luck.shortfalls().stream().allMatch(rare -> rare.seen() >= FEWEST_SIGHTINGS);
    }

    private List<Sample> contenders(Measure judged) {
        return variants.stream()
                .filter(each -> !behind.contains(each) && each.seriesOf(judged).isPresent())
                .toList();
    }

    private void chooseLeader(Measure judged, List<Sample> among) {
        Sample best = Collections.min(
                among,
                Comparator.comparingDouble(
                        each -> lag(each.estimate(judged, Estimate.TAIL).mean())));
        if (!best.equals(leader)) {
            leader = best;
            gaps.clear();
        }
    }

    /** Less is better, whichever the goal. */
    private double lag(double value) {
        return (goal.least() ? value : -value) + 0.0;
    }

    private Pairs gapOf(Sample sample, Measure judged) {
        Sample first = Objects.requireNonNull(leader);
        Pairs gap = gaps.computeIfAbsent(
                sample,
                absent -> new Pairs(
                        first.seriesOf(judged).orElseThrow(),
                        sample.seriesOf(judged).orElseThrow(),
                        1));
        gap.pairUpTo(Math.min(first.lastRun(), sample.lastRun()));
        return gap;
    }

    /** Variants that are known to within the precision of each other need not be told apart. */
    private List<Certainty> gapCertainties(Measure judged) {
        double size =
                Objects.requireNonNull(leader).estimate(judged, Estimate.TAIL).mean();
        return contenders(judged).stream()
                .filter(each -> !each.equals(leader))
                .map(each -> gapOf(each, judged))
                .map(gap -> gap.certainty(judged)
                        .judgedAgainst(gap.cautious(judged.word(), risk), gap.areShares() ? 1 : size))
                .toList();
    }

    @Override
    public List<Sample> samples() {
        return samples.stream().map(this::reported).toList();
    }

    private Sample reported(Sample sample) {
        if (confirmation.isEmpty()) {
            return sample;
        }
        return sample.equals(samples.get(0))
                ? confirmation.get(0)
                : sample.equals(leader) ? confirmation.get(1) : sample;
    }

    @Override
    public List<Sample> decisive() {
        return variants.stream()
                .filter(each -> !behind.contains(each))
                .map(this::reported)
                .toList();
    }

    @Override
    public List<Certainty> certainties() {
        return evidenceOf(reported(Objects.requireNonNull(leader))).certainties();
    }

    /**
     * A variant's own results decided when it stopped and whether it leads, which biases them. So its intervals are
     * widened to hold for every look and every variant.
     */
    @Override
    public double tailOf(Sample sample) {
        return confirmation.contains(sample) ? Estimate.TAIL : Estimate.TAIL / looks.size() / variants.size();
    }

    @Override
    public List<String> varied() {
        return List.copyOf(plan.options.vary.keySet());
    }

    @Override
    public Optional<Ranking> ranking(Function<Sample, Variant> variantOf) {
        Measure judged = measure;
        if (judged == null) {
            return Optional.empty();
        }
        if (confirmation.isEmpty()) {
            chooseLeader(judged, contenders(judged));
        }
        List<Sample> order = variants.stream()
                .filter(each -> each.seriesOf(judged).isPresent())
                .sorted(Comparator.comparing((Sample each) -> !each.equals(leader))
                        .thenComparing(behind::contains)
                        .thenComparingDouble(each -> lag(gapOf(each, judged).mean(judged.word()))))
                .toList();
        List<Ranking.Place> places = new ArrayList<>();
        for (Sample each : order) {
            Pairs pairs = gapOf(each, judged);
            Difference gap = places.isEmpty()
                    ? new Difference(judged.name(), pairs.areShares(), pairs.count(), 0, 0, 0)
                    : pairs.difference(judged, pairs.cautious(judged.word(), risk), behind.contains(each));
            places.add(new Ranking.Place(places.size() + 1, variantOf.apply(reported(each)), gap, !gap.isClear()));
        }
        return Optional.of(new Ranking(goal.metric(), goal.least(), List.copyOf(places), !confirmation.isEmpty()));
    }

    @Override
    public List<String> notes() {
        Measure judged = measure;
        long without = judged == null || confirmation.isEmpty()
                ? 0
                : variants.stream()
                        .filter(each -> each.seriesOf(judged).isEmpty())
                        .count();
        return without == 0
                ? List.of()
                : List.of("The ranking leaves out " + Figures.count(without) + " of the variants, which never gave "
                        + Names.quote(goal.metric()) + ".");
    }
}
