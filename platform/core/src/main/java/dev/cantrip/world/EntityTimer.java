package dev.cantrip.world;

import dev.cantrip.clock.Flicks;
import dev.cantrip.clock.Phase;
import dev.cantrip.clock.Timer;
import dev.cantrip.error.Numbers;
import dev.cantrip.tag.Tag;
import dev.cantrip.world.parts.OwnTime;
import org.jspecify.annotations.Nullable;

/**
 * A timer that runs in one entity's own time, which its {@linkplain Entity#setTimeScale time scale} hurries or slows. State that
 * has one declares {@code onTimeScaled}, and there has it {@link #reschedule}.
 *
 * <p>Or it counts events, for a game with turns. Then its time is always 0, and each event takes a second off what is left.
 */
public abstract class EntityTimer extends Timer {
    private long dueAt = Flicks.NEVER;

    protected EntityTimer(Phase phase, long age) {
        super(phase, age);
    }

    /** A span in words: {@code 3s}, or {@code 3 × Turn.End} if it counts the events of a clock. */
    public static String describe(long span, @Nullable Tag clock) {
        return clock == null || span == Flicks.NEVER
                ? Flicks.format(span)
                : Numbers.format(Flicks.seconds(span)) + " × " + clock;
    }

    public abstract Entity owner();

    /** Runs when it falls due. */
    protected abstract void fire();

    /** The tag of the events that it counts, or null if it runs in time. It must not change. */
    public @Nullable Tag clock() {
        return null;
    }

    /** Does counting an event make that event {@code ok}? */
    public boolean takesEvents() {
        return true;
    }

    /** The present, in the terms of {@link #dueAt}. */
    public final long now() {
        return clock() == null ? owner().now() : 0;
    }

    /** {@link Flicks#NEVER} unless it is waiting. */
    public final long dueAt() {
        return dueAt;
    }

    /** Starts it anew, or with {@link Flicks#NEVER} stops it. It does not count an event that is being delivered. */
    public final void start(long at) {
        set(at, true);
    }

    /** The same, but one that was waiting still counts such an event. */
    public final void move(long at) {
        set(at, dueAt == Flicks.NEVER);
    }

    /** Its owner's time scale has changed. */
    public final void reschedule() {
        set(dueAt, false);
    }

    private void set(long at, boolean anew) {
        Entity owner = owner();
        boolean counts = clock() != null;
        dueAt = counts ? Flicks.wholeSeconds(Math.max(0, at)) : at;
        if (!owner.world().isAuthority()) {
            return;
        }
        if (counts) {
            OwnTime.of(owner).counters.set(this, anew);
        } else {
            OwnTime own = OwnTime.ifAny(owner);
            owner.world().scheduler().schedule(this, own == null ? at : own.inWorld(at));
        }
    }

    /** It has counted an event. An override must call this too. */
    public void count() {
        dueAt = Math.max(0, dueAt - Flicks.PER_SECOND);
    }

    @Override
    public final void run() {
        OwnTime own = OwnTime.ifAny(owner());
        if (own != null && clock() == null) {
            own.reach(dueAt);
        } else if (own != null) {
            own.counters.forget(this);
        }
        dueAt = Flicks.NEVER;
        fire();
    }
}
