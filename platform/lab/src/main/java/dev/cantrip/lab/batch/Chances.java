package dev.cantrip.lab.batch;

import dev.cantrip.error.Numbers;
import dev.cantrip.feature.prompt.Figures;
import java.io.Serializable;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * How the chances on one stream have fallen. A stream may carry several, and a computed probability may be new at every
 * roll, so rolls are counted in bands: each holds those whose rarer outcome is as likely to within a factor of two.
 */
@SuppressWarnings("serial") // Its collections are the JDK's own, which serialize.
final class Chances implements Serializable {
    /** A stream with more different probabilities than this is taken to compute them. */
    private static final int MOST_FIXED = 16;

    /** So few rolls in a band show no slope. */
    private static final int STRAY_ROLLS = 12;

    private final Map<Integer, Band> bands = new TreeMap<>();
    private final Set<Double> probabilities = new TreeSet<>();

    /** Most rolls on a stream are at the same odds as the one before. */
    private @Nullable Band latest;

    private double latestProbability;

    private static final class Band implements Serializable {
        long rolls;
        long successes;
        double expectedSuccesses;
        double lowest = 1;
        double highest;

        Band add(Band more) {
            rolls += more.rolls;
            successes += more.successes;
            expectedSuccesses += more.expectedSuccesses;
            lowest = Math.min(lowest, more.lowest);
            highest = Math.max(highest, more.highest);
            return this;
        }

        double meanProbability() {
            return expectedSuccesses / rolls;
        }

        String odds() {
            return lowest == highest ? percent(lowest) : percent(lowest) + " to " + percent(highest);
        }
    }

    /** @param probability above 0 and below 1 */
    void count(double probability, boolean succeeded) {
        Band band = latest;
        if (band == null || probability != latestProbability) {
            band = bands.computeIfAbsent(bandOf(probability), number -> new Band());
            band.lowest = Math.min(band.lowest, probability);
            band.highest = Math.max(band.highest, probability);
            remember(probability);
            latest = band;
            latestProbability = probability;
        }
        band.rolls++;
        band.successes += succeeded ? 1 : 0;
        band.expectedSuccesses += probability;
    }

    /** Bands are numbered in order of probability, with 0 at even odds. */
    private static int bandOf(double probability) {
        return probability <= 0.5 ? Math.getExponent(probability) + 1 : -Math.getExponent(1 - probability) - 1;
    }

    private void remember(double probability) {
        if (!isComputed()) {
            probabilities.add(probability);
        }
    }

    private boolean isComputed() {
        return probabilities.size() > MOST_FIXED;
    }

    void add(Chances more) {
        more.bands.forEach((number, band) ->
                bands.computeIfAbsent(number, absent -> new Band()).add(band));
        more.probabilities.forEach(this::remember);
    }

    List<Shortfall> shortfalls(String stream) {
        List<Shortfall> found = new ArrayList<>();
        for (Band chance : separateChances()) {
            long failures = chance.rolls - chance.successes;
            long rarer = Math.min(chance.successes, failures);
            if (rarer < Shortfall.OFTEN_ENOUGH) {
                boolean seldomSucceeds = chance.successes <= failures;
                found.add(new Shortfall(
                        "The " + chance.odds() + " chance on " + stream + (seldomSucceeds ? " succeeded" : " failed")
                                + " in " + (rarer == 0 ? "none" : "only " + rarer) + " of "
                                + Figures.count(chance.rolls, "roll"),
                        Math.min(chance.expectedSuccesses, chance.rolls - chance.expectedSuccesses),
                        rarer,
                        stream));
            }
        }
        return found;
    }

    private Collection<Band> separateChances() {
        Map<Integer, Band> chances = new TreeMap<>();
        bands.forEach((number, band) ->
                chances.computeIfAbsent(peakOf(number), absent -> new Band()).add(band));
        return chances.values();
    }

    /**
     * A computed probability thins out towards its extremes, so to wait for each of its bands would be to wait for ever.
     * A band is counted with a busier one, if that is at least twice as busy for each band between them. A fixed chance on
     * the same stream stands out from such a slope, and is counted apart.
     */
    private int peakOf(int number) {
        if (!isComputed()) {
            return number;
        }
        long rolls = rollsIn(number);
        return bands.keySet().stream()
                .filter(other -> rollsIn(other) > rolls)
                .filter(other -> rolls <= STRAY_ROLLS
                        || rollsIn(other) >= Math.scalb((double) rolls, Math.abs(other - number) - 1))
                .min(Comparator.comparingInt(other -> Math.abs(other - number)))
                .map(this::peakOf)
                .orElse(number);
    }

    private long rollsIn(int number) {
        return Objects.requireNonNull(bands.get(number)).rolls;
    }

    /** Paired rolls share their draw, so they fall differently only as often as their probabilities differ. */
    Optional<Shortfall> shortfallAgainst(Chances other, String stream) {
        if (isComputed() || other.isComputed() || probabilities.equals(other.probabilities)) {
            return Optional.empty();
        }
        Band ours = whole();
        Band theirs = other.whole();
        long rolls = Math.min(ours.rolls, theirs.rolls);
        double gap = Math.abs(ours.meanProbability() - theirs.meanProbability());
        // A smaller gap is the rounding of one probability that is computed in two ways.
        if (gap < 1e-12 || gap * rolls >= Shortfall.OFTEN_ENOUGH) {
            return Optional.empty();
        }
        return Optional.of(new Shortfall(
                "The change of the chance on " + stream + " from " + ours.odds() + " to " + theirs.odds()
                        + " decides only about " + Math.round(gap * rolls) + " of " + Figures.count(rolls, "roll"),
                gap * rolls,
                Math.round(gap * rolls),
                stream));
    }

    private Band whole() {
        Band whole = new Band();
        bands.values().forEach(whole::add);
        return whole;
    }

    /** With the digits that tell it from 0 and from 100. */
    private static String percent(double probability) {
        double rarer = new BigDecimal(100 * Math.min(probability, 1 - probability))
                .round(new MathContext(3))
                .doubleValue();
        return Numbers.format(probability <= 0.5 ? rarer : 100 - rarer) + "%";
    }
}
