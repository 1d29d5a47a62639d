package dev.cantrip.clock;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Internal;
import dev.cantrip.error.Numbers;

/** The unit of time: 1/705,600,000 s, which divides evenly by a millisecond and by the usual frame rates. */
@Internal
public final class Flicks {
    public static final long PER_SECOND = 705_600_000;
    /** The shortest period, duration or delay: 1 ms. */
    public static final long SHORTEST = PER_SECOND / 1000;
    /** The latest time, and the longest span: about 95 years, so that two of them add up without overflow. */
    public static final long LONGEST = 3_000_000_000L * PER_SECOND;
    /** When something that lasts for ever is due. */
    public static final long NEVER = Long.MAX_VALUE;

    private Flicks() {}

    /** A span of 0 or more, to the nearest flick. */
    public static long of(String what, double seconds) {
        if (Numbers.finite(what, seconds) < 0) {
            throw new CantripException(what + " cannot be negative, but is " + Numbers.format(seconds) + ".");
        }
        long flicks = Math.round(seconds * PER_SECOND);
        if (flicks > LONGEST) {
            throw new CantripException(
                    what + " is " + Numbers.format(seconds) + " s, over the limit of " + format(LONGEST) + ".");
        }
        return flicks;
    }

    /** At least 1 ms, or {@link #NEVER} for infinity. */
    public static long duration(String what, double seconds) {
        return seconds == Double.POSITIVE_INFINITY ? NEVER : span(what, seconds);
    }

    /** At least 1 ms, to the nearest flick. */
    public static long span(String what, double seconds) {
        long flicks = seconds < 0 ? 0 : of(what, seconds);
        if (flicks < SHORTEST) {
            throw new CantripException(what + " must be at least 0.001 s, not " + Numbers.format(seconds) + ".");
        }
        return flicks;
    }

    /** A computed period: rounded down, so that a duration scaled alike still holds all its ticks. */
    public static long computedPeriod(String what, double seconds) {
        return Math.max(SHORTEST, Math.min(span(what, seconds), (long) (seconds * PER_SECOND + 0.001)));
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
