package dev.cantrip.lab.study;

import dev.cantrip.lab.Ranking;
import dev.cantrip.lab.Solution;
import dev.cantrip.lab.Variant;
import dev.cantrip.lab.Weight;
import dev.cantrip.lab.plan.Plan;
import dev.cantrip.lab.plan.Question;
import dev.cantrip.lab.stats.Certainty;
import dev.cantrip.lab.stats.Estimate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** One way to spend runs on a question. Its answers must make sense at any point, since it may be stopped. */
interface Study {
    static Study of(Plan plan) {
        Question question = plan.options.question;
        if (question instanceof Question.Best best) {
            return new Race(plan, best);
        }
        if (question instanceof Question.Solve solve) {
            return new Search(plan, solve);
        }
        return question == null ? new Survey(plan) : new Weighing(plan, question.metric());
    }

    /** A sample for each of the plan's arms. */
    static List<Sample> samplesOf(Plan plan) {
        var baseline = new Sample(plan.arms.get(0), 1);
        return Stream.concat(Stream.of(baseline), plan.arms.stream().skip(1).map(arm -> new Sample(arm, baseline)))
                .toList();
    }

    void conduct(Driver driver);

    /** Those to report: the baseline, and then the variants. */
    List<Sample> samples();

    /** Those that the answer rests on, whose rare outcomes are worth a note. */
    default List<Sample> decisive() {
        return samples();
    }

    /** How well each mean that the precision applies to is known. */
    List<Certainty> certainties();

    /** How often the truth may lie beyond either end of that sample's intervals. */
    default double tailOf(Sample sample) {
        return Estimate.TAIL;
    }

    /** The parameters that the variants differ in. */
    List<String> varied();

    default Optional<Ranking> ranking(Function<Sample, Variant> reported) {
        return Optional.empty();
    }

    default Map<String, Weight> weights() {
        return Map.of();
    }

    default Optional<Solution> solution() {
        return Optional.empty();
    }

    default List<String> notes() {
        return List.of();
    }
}
