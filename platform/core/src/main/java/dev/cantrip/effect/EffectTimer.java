package dev.cantrip.effect;

import dev.cantrip.clock.Flicks;
import dev.cantrip.clock.Phase;
import dev.cantrip.tag.Tag;
import dev.cantrip.world.Entity;
import dev.cantrip.world.EntityTimer;
import org.jspecify.annotations.Nullable;

/** A timer of an active effect, which runs in its owner's time or on the effect's clock. */
abstract class EffectTimer extends EntityTimer {
    final ActiveEffect active;

    EffectTimer(Phase phase, ActiveEffect active) {
        super(phase, active.age);
        this.active = active;
    }

    @Override
    public final Entity owner() {
        return active.owner.entity;
    }

    @Override
    public final @Nullable Tag clock() {
        return active.plan.effect.clock;
    }

    @Override
    public void count() {
        super.count();
        active.owner.changed();
    }

    static final class Expiry extends EffectTimer {
        Expiry(ActiveEffect active) {
            super(Phase.EXPIRY, active);
        }

        @Override
        protected void fire() {
            active.owner.system.lifecycle.expire(active);
        }
    }

    static final class Ticker extends EffectTimer {
        Ticker(ActiveEffect active) {
            super(Phase.TICK, active);
        }

        @Override
        protected void fire() {
            active.owner.system.lifecycle.periodElapsed(active);
        }

        @Override
        protected int readAhead() {
            return owner().exists() ? owner().attributes().readAhead() : 0;
        }
    }

    /** Counts the events that an effect with a clock has lived through. It never falls due. */
    static final class Age extends EffectTimer {
        Age(ActiveEffect active) {
            super(Phase.TICK, active);
        }

        @Override
        public boolean takesEvents() {
            return false;
        }

        @Override
        public void count() {
            active.appliedAt -= Flicks.PER_SECOND;
        }

        @Override
        protected void fire() {}
    }
}
