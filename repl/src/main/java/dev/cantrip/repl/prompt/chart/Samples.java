package dev.cantrip.repl.prompt.chart;

import dev.cantrip.chance.Odds;
import dev.cantrip.repl.prompt.view.OddsChart;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * What a function gave at each point.
 *
 * @param points for each value of the first variable in turn, one for each value of the second
 * @param notes say what the numbers are, where that is not plain
 * @param warnings say where there is no value, or no exact one
 */
public record Samples(List<Variable> variables, List<Sample> points, List<String> notes, List<String> warnings) {
    /**
     * The odds at one point, in brief. Its numbers are NaN if it has none.
     *
     * @param at the value of each variable
     * @param words empty, unless it gave strings, or always the same boolean
     * @param rolled whether it could have given more than one number
     */
    public record Sample(List<Double> at, double mean, double min, double max, String words, boolean rolled) {
        private static final int MOST_WORDS = 4;
        private static final int DIGITS_OF_A_MEAN = 14;

        static Sample missing(List<Double> at) {
            return new Sample(at, Double.NaN, Double.NaN, Double.NaN, "", false);
        }

        static Sample of(List<Double> at, Odds odds) {
            List<Odds.Outcome> all = odds.outcomes();
            Object first = all.get(0).value();
            String words = all.size() == 1 && !(first instanceof Double) ? first.toString() : "";
            return odds.isNumeric()
                    ? new Sample(at, mean(odds), odds.min(), odds.max(), words, all.size() > 1)
                    : new Sample(
                            at, Double.NaN, Double.NaN, Double.NaN, all.size() == 1 ? words : likeliest(all), false);
        }

        /** Without the last digits, which summing has spoilt: the mean of 2d6 would be 6.999999999999999. */
        private static double mean(Odds odds) {
            double size = odds.outcomes().stream()
                    .mapToDouble(
                            each -> each.probability() * (each.value() instanceof Double number ? Math.abs(number) : 1))
                    .sum();
            if (odds.outcomes().size() == 1 || size == 0 || !Double.isFinite(size)) {
                return odds.mean();
            }
            int places = DIGITS_OF_A_MEAN - (int) Math.ceil(Math.log10(size));
            return BigDecimal.valueOf(odds.mean())
                    .setScale(places, RoundingMode.HALF_EVEN)
                    .doubleValue();
        }

        private static String likeliest(List<Odds.Outcome> all) {
            return all.stream()
                            .sorted(Comparator.comparingDouble(Odds.Outcome::probability)
                                    .reversed())
                            .limit(MOST_WORDS)
                            .map(each -> OddsChart.label(each.value()) + " " + OddsChart.percent(each.probability()))
                            .collect(Collectors.joining(", "))
                    + (all.size() > MOST_WORDS ? ", …" : "");
        }

        boolean isFinite() {
            return Double.isFinite(min) && Double.isFinite(max);
        }
    }

    boolean rolled() {
        return points.stream().anyMatch(Sample::rolled);
    }

    /** The points for each value of the second variable, or all of them if there is none. */
    List<List<Sample>> series() {
        int count = variables.size() == 1 ? 1 : variables.get(1).values().size();
        return IntStream.range(0, count)
                .mapToObj(series -> IntStream.range(0, points.size() / count)
                        .mapToObj(i -> points.get(i * count + series))
                        .toList())
                .toList();
    }
}
