package dev.cantrip.ability;

import dev.cantrip.clock.Flicks;
import dev.cantrip.clock.Phase;
import dev.cantrip.effect.Holding;
import dev.cantrip.effect.Magnitude;
import dev.cantrip.effect.Magnitudes;
import dev.cantrip.effect.SpecOptions;
import dev.cantrip.error.Numbers;
import dev.cantrip.tag.Tag;
import dev.cantrip.tag.TagSet;
import dev.cantrip.world.AtWork;
import dev.cantrip.world.Entity;
import dev.cantrip.world.EntityTimer;
import dev.cantrip.world.Params;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One use of an ability, from its activation to its end. */
public final class Run implements AtWork {
    final Abilities owner;
    final Ability ability;
    final long age;
    final Holding holding;
    final EntityTimer timer;
    long startedAt;
    long commitsAt = Flicks.NEVER;
    long ticksAt = Flicks.NEVER;
    long endsAt = Flicks.NEVER;
    long period = Flicks.NEVER;
    double speed = 1;

    /** By how much it has been put off in all. */
    long delayed;

    /** The time of the last step that has run, as its timeline gives it, or -1. */
    long lastStep = -1;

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
        this.timer = new EntityTimer(Phase.ABILITY, age) {
            @Override
            public Entity owner() {
                return owner.entity;
            }

            @Override
            protected void fire() {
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

    @Override
    public String rule() {
        return ability();
    }

    @Override
    public Entity source() {
        return self();
    }

    /** Its owner's seconds since it was activated. */
    public double elapsed() {
        return Flicks.seconds(Math.max(0, self().now() - startedAt));
    }

    /** Its owner's seconds until it ends by itself, or infinity. */
    public double remaining() {
        return ended ? 0 : Flicks.seconds(endsAt == Flicks.NEVER ? endsAt : Math.max(0, endsAt - self().now()));
    }

    /** Puts off all that it has left to do, its end included. Its speed does not divide this. */
    public void delay(double seconds) {
        long span = Flicks.of("A run's delay", seconds);
        if (!ended && self().exists()) {
            self().world().calls().run(this, () -> {
                delayed = Math.min(Flicks.LONGEST, delayed + span);
                commitsAt = Flicks.after(commitsAt, span);
                ticksAt = Flicks.after(ticksAt, span);
                endsAt = Flicks.after(endsAt, span);
                owner.changed();
                schedule();
            });
        }
    }

    static double checkSpeed(double speed) {
        if (!(speed > 0 && Double.isFinite(speed))) {
            throw Numbers.mistake("'speed'", "must be above 0, not " + Numbers.format(speed) + ".");
        }
        return speed;
    }

    /** One of its ability's spans at its speed, rounded down. A span above 0 stays above 0. */
    long hastened(long span) {
        return speed == 1 || span == 0 || span == Flicks.NEVER ? span : Math.max(1, Flicks.down(span / speed));
    }

    /** Works out its period afresh. A failure is thrown. */
    void computePeriod(Magnitude magnitude) {
        period = Math.max(
                Flicks.SHORTEST, Math.min(Flicks.LONGEST, hastened(magnitudes().period(magnitude))));
    }

    /** When something falls due that its ability has at that time after activation. */
    long timeOf(long offset) {
        return Flicks.after(Flicks.after(startedAt, delayed), hastened(offset));
    }

    /** Null if every step has run. */
    Map.@Nullable Entry<Long, Consumer<Run>> nextStep() {
        return ability.timeline.higherEntry(lastStep);
    }

    /** Did it end by cancellation? */
    public boolean cancelled() {
        return cancelled;
    }

    /** Ends it now. Ending twice does nothing. */
    public void end() {
        if (!ended && self().exists()) {
            self().world().calls().run(this, () -> owner.system.running.end(this, false));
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
        Map.Entry<Long, Consumer<Run>> step = ended ? null : nextStep();
        long next = Math.min(
                Math.min(commitsAt, ticksAt), Math.min(endsAt, step == null ? Flicks.NEVER : timeOf(step.getKey())));
        timer.start(ended ? Flicks.NEVER : next);
    }

    @Override
    public String toString() {
        return ability() + " by " + self();
    }
}
