package dev.cantrip.lab.stats;

import dev.cantrip.error.Names;
import dev.cantrip.lab.Difference;
import dev.cantrip.lab.batch.Column;
import java.util.HashMap;
import java.util.Map;
import org.hipparchus.special.Beta;
import org.jspecify.annotations.Nullable;

/** One result's differences between two variants, over the runs in which both have a value. It takes words as a {@link Series} does. */
public final class Pairs {
    private static final int ROUNDING_ULPS = 8;

    private final Series baseline;
    private final Series changed;

    /** For strings, 1 where they differ. */
    private final Moments differences = new Moments();

    /** For shares: how many pairs gained each word, and how many lost it. A boolean's is null. */
    private final Map<@Nullable String, int[]> turns = new HashMap<>();

    private int paired;

    /** Both are strings, or neither is. */
    public Pairs(Series baseline, Series changed, int firstRun) {
        this.baseline = baseline;
        this.changed = changed;
        paired = firstRun - 1;
    }

    /** Takes in the runs up to that one, which both must have finished. */
    public void pairUpTo(int last) {
        while (paired < last) {
            paired++;
            double from = baseline.at(paired);
            double to = changed.at(paired);
            if (!Double.isNaN(from) && !Double.isNaN(to)) {
                add(from, to);
            }
        }
    }

    private void add(double from, double to) {
        if (baseline.type() == Column.Type.STRING) {
            String lost = baseline.words().get((int) from);
            String gained = changed.words().get((int) to);
            differences.add(lost.equals(gained) ? 0 : 1);
            if (!lost.equals(gained)) {
                turnsOf(gained)[0]++;
                turnsOf(lost)[1]++;
            }
            return;
        }
        differences.add(beyondRounding(from, to));
        if (areShares() && from != to) {
            turnsOf(null)[to > from ? 0 : 1]++;
        }
    }

    private int[] turnsOf(@Nullable String word) {
        return turns.computeIfAbsent(word, absent -> new int[2]);
    }

    /** The same sum in another order differs in its last bits, and always the same way, which would look like a clear change. */
    private static double beyondRounding(double from, double to) {
        return Math.abs(to - from) <= ROUNDING_ULPS * Math.ulp(from) ? 0 : to - from;
    }

    public int count() {
        return differences.count();
    }

    public boolean areShares() {
        return baseline.type() != Column.Type.NUMBER && changed.type() != Column.Type.NUMBER;
    }

    /** The changed variant's mean minus the baseline's, or NaN with no pairs. */
    public double mean(@Nullable String word) {
        return areShares() ? (double) (turnsOf(word)[0] - turnsOf(word)[1]) / count() : differences.mean();
    }

    public Estimate estimate(@Nullable String word, double tail) {
        if (count() == 0) {
            return Estimate.UNKNOWN;
        }
        return areShares()
                ? Estimate.ofPairedShares(turnsOf(word)[0], turnsOf(word)[1], count(), tail)
                : Estimate.ofMean(differences.mean(), differences.variance(), count(), tail);
    }

    public Difference difference(Measure measure, Estimate estimate, boolean clear) {
        return new Difference(
                measure.name(), areShares(), count(), estimate.mean(), estimate.low(), estimate.high(), clear);
    }

    public Certainty certainty(Measure measure) {
        return new Certainty(
                "the difference in " + Names.quote(measure.name()),
                areShares(),
                estimate(measure.word(), Estimate.TAIL),
                differences);
    }

    /**
     * As {@link #estimate}, for the very small risks of a ranking. A lopsided number misleads Student's interval most in
     * the far tail, so it is widened by the Cornish-Fisher term for skew.
     */
    public Estimate cautious(@Nullable String word, double tail) {
        if (areShares() || count() == 0) {
            return estimate(word, tail);
        }
        double errors = Estimate.student(count(), tail);
        errors += differences.skew() * (2 * errors * errors + 1) / (6 * Math.sqrt(count()));
        double reach = errors * Math.sqrt(differences.variance() / count());
        return new Estimate(differences.mean(), differences.mean() - reach, differences.mean() + reach);
    }

    /** Whether the changed variant is surely higher, or surely lower. For shares it is the exact sign test. */
    public boolean isSurely(boolean higher, @Nullable String word, double risk) {
        if (areShares()) {
            int with = turnsOf(word)[higher ? 0 : 1];
            int against = turnsOf(word)[higher ? 1 : 0];
            return with > against && Beta.regularizedBeta(0.5, with, against + 1.0) <= risk;
        }
        return higher ? cautious(word, risk).low() > 0 : cautious(word, risk).high() < 0;
    }
}
