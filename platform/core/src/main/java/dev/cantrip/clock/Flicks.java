package dev.cantrip.clock;

import dev.cantrip.error.Numbers;

/**
 * The unit of time: 1/705,600,000 s, which divides evenly by a millisecond and by the usual frame rates.
 *
 * <p>Spans are rounded down, so parts never add up to more than their whole: thirteen periods of 10/13 s fit in 10 s. The
 * clock itself drops nothing (see {@link Moment}), so whatever was due after a span has come once that span has passed.
 */
public final class Flicks {
    public static final long PER_SECOND = 705_600_000;
    /** The shortest period, duration or delay: 1 ms. */
    public static final long SHORTEST = PER_SECOND / 1000;
    /** The latest time, and the longest span: about 95 years, so that two of them add up without overflow. */
    public static final long LONGEST = 3_000_000_000L * PER_SECOND;
    /** When something that lasts for ever is due. */
    public static final long NEVER = Long.MAX_VALUE;

    /** A few roundings of a double, as a part of its value. */
    static final double RELATIVE_ERROR = 0x1p-50;
    /** In flicks: what a subtraction such as 100.3 − 100 can be out by, however small its result. */
    private static final double ABSOLUTE_ERROR = 1e-5;

    private Flicks() {}

    /** A span of 0 or more, rounded {@linkplain #down down}. */
    public static long of(String what, double seconds) {
        return down(unrounded(what, seconds));
    }

    static double unrounded(String what, double seconds) {
        if (Numbers.finite(what, seconds) < 0) {
            throw Numbers.mistake(what, "cannot be negative, but is " + Numbers.format(seconds) + ".");
        }
        double flicks = seconds * PER_SECOND;
        if (flicks > LONGEST) {
            throw Numbers.mistake(
                    what, "is " + Numbers.format(seconds) + " s, over the limit of " + format(LONGEST) + ".");
        }
        return flicks;
    }

    /** Rounds down, except that a number within floating-point error of a whole flick is that flick. */
    public static long down(double flicks) {
        double above = Math.ceil(flicks);
        return (long) (above - flicks <= Math.min(0.5, error(flicks)) ? above : Math.floor(flicks));
    }

    /** How far floating-point arithmetic may have put that many flicks from what was meant. */
    static double error(double flicks) {
        return ABSOLUTE_ERROR + flicks * RELATIVE_ERROR;
    }

    /** At least 1 ms, or {@link #NEVER} for infinity. */
    public static long duration(String what, double seconds) {
        return seconds == Double.POSITIVE_INFINITY ? NEVER : span(what, seconds);
    }

    /** At least 1 ms, rounded down. */
    public static long span(String what, double seconds) {
        double flicks = seconds < 0 ? 0 : unrounded(what, seconds);
        if (Math.round(flicks) < SHORTEST) {
            throw Numbers.mistake(what, "must be at least 0.001 s, not " + Numbers.format(seconds) + ".");
        }
        return Math.max(SHORTEST, down(flicks));
    }

    /** A number of events, as a timer that counts them holds it: rounded up, and each as one second. */
    public static long wholeSeconds(long flicks) {
        return flicks > LONGEST ? flicks : (flicks + PER_SECOND - 1) / PER_SECOND * PER_SECOND;
    }

    /** A span times a factor above 0, rounded down. It stays within the limits of a span, and for ever stays so. */
    public static long times(long span, double factor) {
        return span == NEVER || factor == 1 ? span : Math.max(SHORTEST, Math.min(LONGEST, down(span * factor)));
    }

    /** The time a span after another. What would fall past the end of the clock never comes. */
    public static long after(long time, long span) {
        return time > LONGEST || span > LONGEST || time + span > LONGEST ? NEVER : time + span;
    }

    public static double seconds(long flicks) {
        return flicks == NEVER ? Double.POSITIVE_INFINITY : (double) flicks / PER_SECOND;
    }

    /** {@code 1.5s}, to a tenth of a millisecond unless it is less than one. */
    public static String format(long flicks) {
        if (flicks == NEVER) {
            return "for ever";
        }
        return Numbers.format(flicks < SHORTEST ? seconds(flicks) : Math.rint(seconds(flicks) * 1e4) / 1e4) + "s";
    }
}
