package dev.cantrip.effect;

import dev.cantrip.error.Internal;
import dev.cantrip.error.Numbers;
import java.util.List;

/**
 * How a lasting effect is applied onto itself. Start from {@link #byTarget} or {@link #bySource}.
 *
 * @param perSource one instance for each source, rather than one in all
 * @param resetsPeriod restacking restarts the period, and repeats {@code executeOnApply}
 * @param expiresOneByOne expiry drops a stack and restarts the duration
 * @param overflow effects applied when it is at its limit already
 * @param denies at the limit, the application is refused
 * @param clears when refusing, the instance is removed as well
 */
public record Stacking(
        boolean perSource,
        int limit,
        Duration duration,
        boolean resetsPeriod,
        boolean expiresOneByOne,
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
        ONE
    }

    public static final int UNLIMITED = Integer.MAX_VALUE;

    @Internal
    public Stacking {
        Numbers.atLeastOne("A stacking 'limit'", limit);
        overflow = List.copyOf(overflow);
    }

    public static Stacking byTarget() {
        return new Stacking(false, UNLIMITED, Duration.REFRESH, false, false, List.of(), false, false);
    }

    public static Stacking bySource() {
        return new Stacking(true, UNLIMITED, Duration.REFRESH, false, false, List.of(), false, false);
    }

    public Stacking limit(int stacks) {
        return new Stacking(perSource, stacks, duration, resetsPeriod, expiresOneByOne, overflow, denies, clears);
    }

    public Stacking duration(Duration policy) {
        return new Stacking(perSource, limit, policy, resetsPeriod, expiresOneByOne, overflow, denies, clears);
    }

    public Stacking period(Period policy) {
        return new Stacking(
                perSource, limit, duration, policy == Period.RESET, expiresOneByOne, overflow, denies, clears);
    }

    public Stacking expiry(Expiry policy) {
        return new Stacking(perSource, limit, duration, resetsPeriod, policy == Expiry.ONE, overflow, denies, clears);
    }

    public Stacking overflow(List<String> effects, boolean deny, boolean clear) {
        return new Stacking(perSource, limit, duration, resetsPeriod, expiresOneByOne, effects, deny, clear);
    }
}
