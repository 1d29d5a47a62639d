package dev.cantrip.effect;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Internal;
import dev.cantrip.error.Numbers;
import java.util.List;

/**
 * How a lasting effect is applied onto itself. Start from {@link #byTarget} or {@link #bySource}.
 *
 * @param perSource one instance for each source, rather than one in all
 * @param resetsPeriod restacking restarts the period, and repeats {@code executeOnApply}
 * @param carry a renewal adds what remained, up to this share of the new duration
 * @param overflow effects applied when it is at its limit already
 * @param denies at the limit, the application is refused
 * @param clears when refusing, the instance is removed as well
 */
public record Stacking(
        boolean perSource,
        int limit,
        Duration duration,
        double carry,
        boolean resetsPeriod,
        Expiry expiry,
        List<String> overflow,
        boolean denies,
        boolean clears) {
    /** What restacking does to the time left. */
    public enum Duration {
        REFRESH,
        KEEP,
        EXTEND
    }

    /** What restacking does to the rhythm of ticks. */
    public enum Period {
        KEEP,
        RESET
    }

    /** How many stacks go when the duration is over. */
    public enum Expiry {
        ALL,
        /** One, and the duration starts again. */
        ONE,
        /** Each stack keeps the expiry of the application that added it. */
        EACH
    }

    public static final int UNLIMITED = Integer.MAX_VALUE;

    @Internal
    public Stacking {
        Numbers.atLeastOne("A stacking 'limit'", limit);
        if (Numbers.finite("'carry'", carry) < 0) {
            throw Numbers.mistake("'carry'", "must be at least 0, not " + Numbers.format(carry) + ".");
        }
        if (expiry == Expiry.EACH && (duration != Duration.REFRESH || carry > 0)) {
            throw eachExcludesDuration();
        }
        overflow = List.copyOf(overflow);
    }

    public static Stacking byTarget() {
        return new Stacking(false, UNLIMITED, Duration.REFRESH, 0, false, Expiry.ALL, List.of(), false, false);
    }

    public static Stacking bySource() {
        return new Stacking(true, UNLIMITED, Duration.REFRESH, 0, false, Expiry.ALL, List.of(), false, false);
    }

    public Stacking limit(int stacks) {
        return new Stacking(perSource, stacks, duration, carry, resetsPeriod, expiry, overflow, denies, clears);
    }

    public Stacking duration(Duration policy) {
        return new Stacking(perSource, limit, policy, 0, resetsPeriod, expiry, overflow, denies, clears);
    }

    public Stacking period(Period policy) {
        return new Stacking(
                perSource, limit, duration, carry, policy == Period.RESET, expiry, overflow, denies, clears);
    }

    public Stacking expiry(Expiry policy) {
        return new Stacking(perSource, limit, duration, carry, resetsPeriod, policy, overflow, denies, clears);
    }

    public Stacking overflow(List<String> effects, boolean deny, boolean clear) {
        return new Stacking(perSource, limit, duration, carry, resetsPeriod, expiry, effects, deny, clear);
    }

    /** Renews it for the new duration plus what remained, of which it carries at most that share of the new duration. */
    public Stacking carry(double share) {
        return new Stacking(perSource, limit, Duration.REFRESH, share, resetsPeriod, expiry, overflow, denies, clears);
    }

    /** Does expiry drop a stack, and restart the duration? */
    public boolean expiresOneByOne() {
        return expiry == Expiry.ONE;
    }

    static CantripException eachExcludesDuration() {
        return new CantripException(
                        "A stacking 'expiry' of 'each' gives each stack its own time, so it takes no 'duration'.")
                .about("duration");
    }
}
