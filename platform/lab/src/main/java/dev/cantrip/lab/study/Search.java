package dev.cantrip.lab.study;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.error.Numbers;
import dev.cantrip.lab.Solution;
import dev.cantrip.lab.batch.Column;
import dev.cantrip.lab.plan.Plan;
import dev.cantrip.lab.plan.Question;
import dev.cantrip.lab.plan.Range;
import dev.cantrip.lab.report.Figures;
import dev.cantrip.lab.stats.Certainty;
import dev.cantrip.lab.stats.Estimate;
import dev.cantrip.lab.stats.Measure;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds where a result's mean crosses a target. It tries values across the range, and then halves three gaps: that in which
 * the means cross, and those between the values that clearly miss the target and the values that may hit it. The interval
 * runs from the nearest clear miss on one side to the nearest on the other.
 *
 * <p>That interval is wrong only if some value is clearly on the wrong side. Until that happens, the values tried on each
 * side of the truth are among those that halving towards it would try, so the risk is divided among that many.
 */
final class Search implements Study {
    /** The first values cut the range into this many parts. */
    private static final int PARTS = 8;

    /** With no step given, a round one is chosen that makes at least this many. */
    private static final int FEWEST_STEPS = 2_000;

    /** A gap is not halved once it is less than this share of the interval. */
    private static final double FINE_ENOUGH = 1.0 / 16;

    /** For the progress bar. */
    private static final int USUAL_TRIES = 21;

    private final Plan plan;
    private final Question.Solve goal;
    private final Range grid;
    private final int lastIndex;
    private final double tail;
    private final Sample baseline;

    /** By index in the grid. A value is added once its runs are done. */
    private final TreeMap<Integer, Sample> tried = new TreeMap<>();

    private @Nullable Measure measure;

    /** Two indexes in the grid. */
    private record Span(int from, int to) {}

    Search(Plan plan, Question.Solve goal) {
        this.plan = plan;
        this.goal = goal;
        Range range = goal.range();
        BigDecimal least = BigDecimal.valueOf(range.to())
                .subtract(BigDecimal.valueOf(range.from()))
                .divide(BigDecimal.valueOf(FEWEST_STEPS));
        double round = BigDecimal.ONE
                .scaleByPowerOfTen(least.precision() - least.scale() - 1)
                .doubleValue();
        grid = isStepped() ? range : new Range(range.from(), range.to(), round);
        int whole = (int) grid.size() - 1;
        lastIndex = isStepped() || grid.at(whole) == range.to() ? whole : whole + 1;
        int halvings = Integer.SIZE - Integer.numberOfLeadingZeros(lastIndex / PARTS);
        tail = Estimate.TAIL / (Math.min(PARTS, lastIndex) + 1 + halvings);
        baseline = new Sample(plan.arms.get(0), 1);
    }

    private boolean isStepped() {
        return !Double.isNaN(goal.range().step());
    }

    private double valueAt(int index) {
        return Math.min(grid.to(), grid.at(index));
    }

    @Override
    public void conduct(Driver driver) {
        Set<Integer> next = new TreeSet<>();
        for (long part = 0; part <= PARTS; part++) {
            next.add((int) (part * lastIndex / PARTS));
        }
        while (!next.isEmpty() && tried.size() + next.size() < Plan.MOST_TRIES) {
            Map<Integer, Sample> round = new TreeMap<>();
            next.forEach(index -> round.put(index, new Sample(plan.armWith(goal.param(), valueAt(index)), baseline)));
            List<Sample> samples = new ArrayList<>(tried.isEmpty() ? List.of(baseline) : List.of());
            samples.addAll(round.values());
            driver.run(samples, Math.max(0, USUAL_TRIES - tried.size() - round.size()), this::look);
            tried.putAll(round);
            next = interval().map(this::halves).orElse(Set.of());
        }
    }

    private int look(List<Sample> running) {
        if (measure == null) {
            measure = Measures.await(goal.metric(), running, plan.runs).orElse(null);
            checkTarget(running);
        }
        return measure == null
                ? plan.runs
                : new Evidence(plan, running, List.of(measure)).runsNeeded(() -> certaintiesOf(running));
    }

    /** A mean near 0 has no precision as a share of itself, and needs none if the target is far larger. */
    private List<Certainty> certaintiesOf(List<Sample> samples) {
        return new Evidence(plan, samples, List.of(Objects.requireNonNull(measure)))
                .certainties().stream()
                        .map(each ->
                                each.isBoolean() || Math.abs(each.estimate().mean()) >= Math.abs(goal.target())
                                        ? each
                                        : each.judgedAgainst(each.estimate(), goal.target()))
                        .toList();
    }

    private void checkTarget(List<Sample> samples) {
        Measure sought = measure;
        boolean isShare = sought != null
                && samples.stream()
                        .flatMap(each -> each.seriesOf(sought).stream())
                        .allMatch(series -> series.type() != Column.Type.NUMBER);
        if (isShare && (goal.target() < 0 || goal.target() > 1)) {
            throw new CantripException(
                    Names.quote(goal.metric()) + " is a share, so its target is from 0 to 1, such as 0.5"
                            + " or 50%, not " + Numbers.format(goal.target()) + ".");
        }
    }

    private Estimate estimateAt(int index) {
        return Objects.requireNonNull(tried.get(index)).estimate(Objects.requireNonNull(measure), tail);
    }

    private double missAt(int index) {
        return estimateAt(index).mean() - goal.target();
    }

    /** 1 if that value clearly overshoots, -1 if it clearly falls short, and otherwise 0. */
    private int sideAt(int index) {
        return estimateAt(index).excludes(goal.target()) ? (int) Math.signum(missAt(index)) : 0;
    }

    /** Those whose runs gave the result. */
    private List<Integer> known() {
        return tried.keySet().stream()
                .filter(index -> !Double.isNaN(missAt(index)))
                .toList();
    }

    /** Each pair of clear misses on opposite sides, with no clear miss between them. */
    private List<Span> turns() {
        List<Integer> clear =
                known().stream().filter(index -> sideAt(index) != 0).toList();
        return neighbours(clear)
                .filter(each -> sideAt(each.from) != sideAt(each.to))
                .toList();
    }

    private static Stream<Span> neighbours(List<Integer> indexes) {
        return IntStream.range(1, indexes.size()).mapToObj(i -> new Span(indexes.get(i - 1), indexes.get(i)));
    }

    /** The first turn, or else all that may hit the target. Empty if every value clearly misses on one side. */
    private Optional<Span> interval() {
        List<Integer> near =
                known().stream().filter(index -> sideAt(index) == 0).toList();
        return turns().stream()
                .findFirst()
                .or(() -> near.isEmpty()
                        ? Optional.empty()
                        : Optional.of(new Span(
                                Objects.requireNonNullElse(tried.lowerKey(near.get(0)), 0),
                                Objects.requireNonNullElse(tried.higherKey(near.get(near.size() - 1)), lastIndex))));
    }

    private List<Integer> knownIn(Span span) {
        return known().stream()
                .filter(index -> span.from <= index && index <= span.to)
                .toList();
    }

    /** Noise may make the means cross more than once, and then it is the middle time. */
    private Optional<Span> crossing(Span interval) {
        List<Span> all = neighbours(knownIn(interval))
                .filter(each -> Math.signum(missAt(each.from)) != Math.signum(missAt(each.to)))
                .toList();
        return all.isEmpty() ? Optional.empty() : Optional.of(all.get((all.size() - 1) / 2));
    }

    private Set<Integer> halves(Span interval) {
        Stream<Span> ends = Stream.of(
                new Span(interval.from, Objects.requireNonNull(tried.higherKey(interval.from))),
                new Span(Objects.requireNonNull(tried.lowerKey(interval.to)), interval.to));
        return Stream.concat(ends, crossing(interval).stream())
                .filter(gap -> gap.to - gap.from > Math.max(1, FINE_ENOUGH * (interval.to - interval.from)))
                .map(gap -> (gap.from + gap.to) >>> 1)
                .filter(index -> !tried.containsKey(index))
                .collect(Collectors.toCollection(TreeSet::new));
    }

    @Override
    public Optional<Solution> solution() {
        if (tried.isEmpty()) {
            return Optional.empty();
        }
        Optional<Span> interval = interval();
        return Optional.of(new Solution(
                goal.param(),
                goal.metric(),
                goal.target(),
                interval.map(this::valueIn).orElse(Double.NaN),
                interval.map(span -> valueAt(span.from)).orElse(Double.NaN),
                interval.map(span -> valueAt(span.to)).orElse(Double.NaN)));
    }

    private double valueIn(Span interval) {
        Optional<Span> crossing = crossing(interval);
        if (crossing.isEmpty() || isStepped()) {
            return valueAt(Collections.min(
                    knownIn(crossing.orElse(interval)), Comparator.comparingDouble(index -> Math.abs(missAt(index)))));
        }
        Span gap = crossing.get();
        double share = missAt(gap.from) / (missAt(gap.from) - missAt(gap.to));
        return Math.min(valueAt(gap.to), valueAt(gap.from) + share * (valueAt(gap.to) - valueAt(gap.from)));
    }

    @Override
    public List<String> notes() {
        String metric = Names.quote(goal.metric());
        List<String> notes = new ArrayList<>();
        if (turns().size() > 1) {
            notes.add(metric
                    + " crosses its target more than once, and this is the first. Narrow the range to find another.");
        }
        if (turns().isEmpty() && interval().isPresent()) {
            notes.add(metric + " comes near its target, but does not clearly pass it within the range.");
        }
        interval()
                .filter(span -> span.to - span.from == 1 && !isStepped() && isJump(span))
                .ifPresent(span -> notes.add(metric + " jumps over its target there, from "
                        + Figures.brief(estimateAt(span.from).mean()) + " to "
                        + Figures.brief(estimateAt(span.to).mean()) + "."));
        turns().stream()
                .limit(1)
                .filter(span -> span.to - span.from == 1 && !isStepped() && isCoarse(span) && !isJump(span))
                .forEach(span -> notes.add("The range is too wide to place it more finely. Solve again with "
                        + goal.param() + "=" + Figures.exact(valueAt(span.from)) + ".."
                        + Figures.exact(valueAt(span.to)) + "."));
        return notes;
    }

    /** Whether one step of the grid is more than a tenth of the value there. */
    private boolean isCoarse(Span step) {
        return valueAt(step.to) - valueAt(step.from) > Math.abs(valueAt(step.from)) / 10;
    }

    /** Whether one step of the grid makes a hundredth of the whole change: twenty times its share, or more. */
    private boolean isJump(Span step) {
        DoubleSummaryStatistics all = known().stream().mapToDouble(this::missAt).summaryStatistics();
        return Math.abs(missAt(step.to) - missAt(step.from)) > (all.getMax() - all.getMin()) / 100;
    }

    @Override
    public List<Sample> samples() {
        return Stream.concat(Stream.of(baseline), tried.values().stream()).toList();
    }

    @Override
    public List<Sample> decisive() {
        return interval()
                .map(span ->
                        List.copyOf(tried.subMap(span.from, true, span.to, true).values()))
                .orElseGet(this::samples);
    }

    @Override
    public List<Certainty> certainties() {
        return certaintiesOf(decisive());
    }

    @Override
    public List<String> varied() {
        return List.of(goal.param());
    }
}
