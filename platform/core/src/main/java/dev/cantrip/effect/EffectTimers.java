package dev.cantrip.effect;

import dev.cantrip.clock.Flicks;
import java.util.Objects;
import java.util.stream.Stream;

/** Sets and reads an active effect's expiry and its next tick. Times are by {@link ActiveEffect#now}. */
final class EffectTimers {
    /** A tick due this soon after the expiry, 0.1 µs, falls on it. */
    private static final long TICK_GRACE = Flicks.PER_SECOND / 10_000_000;

    private EffectTimers() {}

    static long expiresAt(ActiveEffect active) {
        if (active.expiry != null) {
            return active.expiry.dueAt();
        }
        return active.stackEnds() == null ? Flicks.NEVER : active.stackEnds().last();
    }

    static long ticksAt(ActiveEffect active) {
        return active.ticker == null ? Flicks.NEVER : active.ticker.dueAt();
    }

    /** Before its first expiry is set. */
    static void prepare(ActiveEffect active) {
        if (active.plan.effect.clock != null) {
            EffectTimer ageCounter = new EffectTimer.Age(active);
            active.extras().ageCounter = ageCounter;
            ageCounter.start(Flicks.LONGEST);
        }
        Stacking stacking = active.plan.effect.stacking;
        if (stacking != null
                && stacking.expiry() == Stacking.Expiry.EACH
                && active.owner.entity.world().isAuthority()) {
            active.extras().stackEnds = new StackEnds(active);
        }
    }

    static void expireAt(ActiveEffect active, long time) {
        active.owner.changed();
        if (active.stackEnds() != null) {
            active.stackEnds().moveLastTo(time);
        } else if (active.expiry != null || time != Flicks.NEVER) {
            active.expiry = active.expiry == null ? new EffectTimer.Expiry(active) : active.expiry;
            active.expiry.start(time);
        }
        keepLastTick(active);
    }

    /** Unlike a new expiry, it still counts an event that is being delivered. */
    static void extendBy(ActiveEffect active, long span) {
        if (active.expiry != null) {
            active.owner.changed();
            active.expiry.move(Flicks.after(active.expiry.dueAt(), span));
            keepLastTick(active);
        }
    }

    /** Gives the newest stacks their expiry, which is the whole instance's unless each has its own. */
    static void expireNewestAt(ActiveEffect active, int count, long time) {
        if (active.stackEnds() == null) {
            expireAt(active, time);
        } else {
            active.owner.changed();
            active.stackEnds().add(count, time);
            keepLastTick(active);
        }
    }

    static void tickAt(ActiveEffect active, long time) {
        if (active.ticker != null || time != Flicks.NEVER) {
            active.ticker = active.ticker == null ? new EffectTimer.Ticker(active) : active.ticker;
            active.ticker.start(time);
            keepLastTick(active);
        }
    }

    /** Each part of a refreshed or extended duration is rounded down, which must not cost it the tick at its end. */
    private static void keepLastTick(ActiveEffect active) {
        if (active.ticker != null) {
            long late = active.ticker.dueAt() - expiresAt(active);
            if (late > 0 && late <= TICK_GRACE) {
                active.ticker.move(expiresAt(active));
            }
        }
    }

    static void stop(ActiveEffect active) {
        tickAt(active, Flicks.NEVER);
        expireAt(active, Flicks.NEVER);
        if (active.extras != null && active.extras.ageCounter != null) {
            active.extras.ageCounter.start(Flicks.NEVER);
        }
    }

    /** Its owner's time scale has changed. */
    static void reschedule(ActiveEffect active) {
        Stream.of(active.expiry, active.ticker).filter(Objects::nonNull).forEach(EffectTimer::reschedule);
        if (active.stackEnds() != null) {
            active.stackEnds().reschedule();
        }
    }
}
