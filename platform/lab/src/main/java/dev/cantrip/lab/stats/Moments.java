package dev.cantrip.lab.stats;

import org.hipparchus.stat.descriptive.moment.Mean;
import org.hipparchus.stat.descriptive.moment.SecondMoment;
import org.hipparchus.stat.descriptive.moment.Skewness;
import org.hipparchus.stat.descriptive.moment.Variance;

/** The running mean, variance and skewness of some values, in constant memory. */
public final class Moments {
    private final SecondMoment moments = new SecondMoment();
    private final Skewness skewness = new Skewness();

    /** Skewness takes a variance under 1e-19 for none, so values are given to it in units of their first difference. */
    private double unit;

    private double first;

    void add(double value) {
        if (count() == 0) {
            first = value;
        } else if (unit == 0) {
            unit = value - first;
        }
        moments.increment(value);
        skewness.increment(unit == 0 ? 0 : (value - first) / unit);
    }

    int count() {
        return (int) moments.getN();
    }

    double mean() {
        return new Mean(moments).getResult();
    }

    /** NaN for one value. */
    double variance() {
        return count() < 2 ? Double.NaN : new Variance(moments).getResult();
    }

    /** How lopsided the values are, either way, or 0 if that is not known. */
    double skew() {
        double skew = Math.abs(skewness.getResult());
        return Double.isFinite(skew) ? skew : 0;
    }
}
