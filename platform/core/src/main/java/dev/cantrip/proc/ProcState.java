package dev.cantrip.proc;

import dev.cantrip.clock.Flicks;
import dev.cantrip.clock.Phase;
import dev.cantrip.effect.ActiveEffect;
import dev.cantrip.tag.Tag;
import dev.cantrip.world.Entity;
import dev.cantrip.world.EntityTimer;
import org.jspecify.annotations.Nullable;

/** One proc of one instance: its cooldown, and whether it is running. Only on a clock does the cooldown need its timer. */
final class ProcState extends EntityTimer {
    final ActiveEffect active;
    final Proc proc;
    final String stream;
    boolean running;

    private final @Nullable Tag clock;
    private long readyAt;

    ProcState(ActiveEffect active, Proc proc) {
        super(Phase.RECHARGE, active.age());
        this.active = active;
        this.proc = proc;
        this.stream = active.effect() + ".proc";
        this.clock = active.definition().clock().orElse(null);
    }

    @Override
    public Entity owner() {
        return active.target();
    }

    @Override
    public @Nullable Tag clock() {
        return clock;
    }

    /** In flicks, or 0 once it is ready. */
    long left() {
        return readyAt == Flicks.NEVER ? readyAt : Math.max(0, readyAt - now());
    }

    void coolFor(long span) {
        readyAt = Flicks.after(now(), clock == null ? span : Flicks.wholeSeconds(span));
        if (clock != null) {
            start(span == 0 ? Flicks.NEVER : readyAt);
        }
    }

    /** The last event counts only when the timer fires, which is after that event's ticks. */
    @Override
    public void count() {
        super.count();
        readyAt = Math.max(Flicks.PER_SECOND, dueAt());
    }

    @Override
    protected void fire() {
        readyAt = 0;
    }

    String describeLeft() {
        if (left() == Flicks.NEVER) {
            return "spent";
        }
        return "ready in " + describe(left(), clock);
    }
}
