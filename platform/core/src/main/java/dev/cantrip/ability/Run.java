package dev.cantrip.ability;

import dev.cantrip.clock.Flicks;
import dev.cantrip.clock.Phase;
import dev.cantrip.clock.Scheduler;
import dev.cantrip.clock.Timer;
import dev.cantrip.effect.Holding;
import dev.cantrip.effect.Magnitudes;
import dev.cantrip.effect.SpecOptions;
import dev.cantrip.tag.Tag;
import dev.cantrip.tag.TagSet;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Params;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One use of an ability, from its activation to its end. */
public final class Run {
    final Abilities owner;
    final Ability ability;
    final long age;
    final Holding holding;
    final Timer timer;
    long startedAt;
    long commitsAt = Flicks.NEVER;
    long ticksAt = Flicks.NEVER;
    long endsAt = Flicks.NEVER;
    long period = Flicks.NEVER;

    /** Its {@code activated} event is still to fire. */
    boolean untold;

    /** It is waiting its turn among several that are cancelled together. */
    boolean ending;

    boolean ended;
    boolean cancelled;
    private final @Nullable Entity target;
    private final double level;
    private final Params params;

    Run(Abilities owner, Ability ability, @Nullable Entity target, double level, Params params, long age) {
        this.owner = owner;
        this.ability = ability;
        this.target = target;
        this.level = level;
        this.params = params;
        this.age = age;
        this.holding = new Holding(owner.entity, ability.grants, ability.cues);
        this.timer = new Timer(Phase.ABILITY, age) {
            @Override
            public void run() {
                owner.system.running.advance(Run.this);
            }
        };
    }

    /** The ability's name. */
    public String ability() {
        return ability.name();
    }

    public Entity self() {
        return owner.entity;
    }

    /** The one given, else the triggering event's source, else the owner's {@code target} link. */
    public Optional<Entity> target() {
        return Optional.ofNullable(target);
    }

    public double level() {
        return level;
    }

    public Params params() {
        return params;
    }

    /** Seconds until it ends by itself, or infinity. */
    public double remaining() {
        return ended
                ? 0
                : Flicks.seconds(
                        endsAt == Flicks.NEVER
                                ? endsAt
                                : Math.max(
                                        0, endsAt - self().world().scheduler().now()));
    }

    /** Did it end by cancellation? */
    public boolean cancelled() {
        return cancelled;
    }

    /** Ends it now. Ending twice does nothing. */
    public void end() {
        if (!ended && self().exists()) {
            self().world().calls().run(ability(), () -> owner.system.running.end(this, false));
        }
    }

    /** How it applies its ability's effects. */
    SpecOptions options() {
        return new SpecOptions(self(), level, params, 1);
    }

    Magnitudes magnitudes() {
        return new Magnitudes(ability, tags(ability.tags), self(), target == null ? self() : target, level, params);
    }

    TagSet tags(List<Tag> tags) {
        return self().world().registry().tags().setOf(tags);
    }

    /** Sets its timer for whatever comes next. */
    void schedule() {
        Scheduler scheduler = self().world().scheduler();
        Long step = ability.timeline.higherKey(scheduler.now() - startedAt);
        long next = Math.min(
                Math.min(commitsAt, ticksAt),
                Math.min(endsAt, step == null ? Flicks.NEVER : Flicks.after(startedAt, step)));
        scheduler.schedule(timer, ended ? Flicks.NEVER : next);
    }

    @Override
    public String toString() {
        return ability() + " by " + self();
    }
}
