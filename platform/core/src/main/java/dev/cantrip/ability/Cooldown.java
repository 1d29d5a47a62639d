package dev.cantrip.ability;

import dev.cantrip.clock.Flicks;
import dev.cantrip.clock.Phase;
import dev.cantrip.effect.Magnitudes;
import dev.cantrip.error.CantripException;
import dev.cantrip.tag.Tag;
import dev.cantrip.world.AtWork;
import dev.cantrip.world.Calls;
import dev.cantrip.world.Entity;
import dev.cantrip.world.EntityTimer;
import dev.cantrip.world.Params;
import dev.cantrip.world.StateReader;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Charges that refill one at a time. Reads work it out from the clock, so a charge is back for everything that happens in
 * the instant it refills, and on a client, which has no timers. The timer then computes how long the next one takes.
 */
final class Cooldown extends EntityTimer {

    /** The charges that are spent, when the next is back, and how long each after it takes. */
    private record Wait(int spent, long refillsAt, long each) {
        static final Wait NONE = new Wait(0, 0, 0);

        Wait at(long time) {
            long refilled = time < refillsAt ? 0 : each == 0 ? spent : Math.min(spent, 1 + (time - refillsAt) / each);
            return refilled == spent ? NONE : new Wait(spent - (int) refilled, refillsAt + refilled * each, each);
        }
    }

    /** What a computed cooldown may read of the use that spent the last charge. */
    private record Use(@Nullable Entity target, double level, Params params) {}

    private final Abilities owner;
    /** Null for a shared cooldown, which has one charge. */
    private final @Nullable Ability rule;

    /** Its {@code each} is the length that was computed last, which stands in until the next is. */
    private Wait wait = Wait.NONE;

    /** Kept only while a recharge whose length is computed has yet to start. */
    private @Nullable Use lastUse;

    Cooldown(Abilities owner, @Nullable Ability rule) {
        super(Phase.RECHARGE, owner.entity.age());
        this.owner = owner;
        this.rule = rule;
    }

    @Override
    public Entity owner() {
        return owner.entity;
    }

    @Override
    public @Nullable Tag clock() {
        return rule == null ? null : rule.clock;
    }

    @Override
    public void count() {
        super.count();
        wait = new Wait(wait.spent(), dueAt(), wait.each());
        owner.changed();
    }

    /** With a clock, a length is a whole number of events. */
    private long rounded(long length) {
        return clock() == null ? length : Flicks.wholeSeconds(length);
    }

    /** As it stands now. */
    private Wait shown() {
        return now() < wait.refillsAt() ? wait : wait.at(now());
    }

    int spent() {
        return shown().spent();
    }

    /** Until one of that many charges is ready. More may be spent than there are, if some were lost meanwhile. */
    long remaining(int charges) {
        Wait shown = shown();
        if (shown.spent() < charges) {
            return 0;
        }
        long more = (long) shown.spent() - charges;
        return shown.each() > 0 && more > Flicks.LONGEST / shown.each()
                ? Flicks.NEVER
                : shown.refillsAt() - now() + more * shown.each();
    }

    /** A listener can restart a run while its cost is being paid, so there may be no charge left to spend. */
    void spend(long length, Run run) {
        refill();
        boolean computed =
                run.ability.cooldown != null && run.ability.cooldown.constant().isEmpty();
        lastUse = computed ? new Use(run.target().orElse(null), run.level(), run.params()) : null;
        set(
                Math.min(run.ability.mostSpent(), wait.spent() + 1),
                wait.spent() == 0 ? now() + rounded(length) : wait.refillsAt(),
                rounded(length));
    }

    /** As a shared cooldown: never shortened. */
    void extendTo(long length) {
        if (length > remaining(1)) {
            set(1, now() + length, length);
        }
    }

    /** For the charge that is refilling. If none is, one is spent. */
    void setRemaining(long length) {
        refill();
        start(Flicks.NEVER);
        set(Math.max(1, wait.spent()), now() + rounded(length), wait.spent() == 0 ? rounded(length) : wait.each());
        refill();
    }

    void reduce(long length) {
        refill();
        // What is left of a number of events is rounded up.
        long taken = clock() == null ? length : length - length % Flicks.PER_SECOND;
        set(wait.spent(), wait.refillsAt() - taken, wait.each());
        refill();
    }

    /** An entity's cooldowns share one age, so the first to fire runs all that are due. That fixes their order. */
    @Override
    protected void fire() {
        owner.cooldowns.values().forEach(Cooldown::refill);
        refill();
    }

    private void refill() {
        if (!owner.entity.world().isAuthority()) {
            // Only the server knows how long the next charge takes, so the last length stands.
            wait = shown();
        }
        while (wait.spent() > 0 && wait.refillsAt() <= now()) {
            long next = wait.spent() == 1 ? 0 : rounded(nextLength(Objects.requireNonNull(rule)));
            start(Flicks.NEVER);
            set(wait.spent() - 1, wait.refillsAt() + next, next);
        }
    }

    /** If computing it fails, or there is no use to compute it for, the last length stands. */
    private long nextLength(Ability rule) {
        if (rule.cooldown == null) {
            return 0;
        }
        if (lastUse == null && rule.cooldown.constant().isEmpty()) {
            return wait.each();
        }
        Use use = Objects.requireNonNullElse(lastUse, new Use(null, 1, Params.none()));
        Entity self = owner.entity;
        Calls calls = self.world().calls();
        AtWork outer = calls.blame(AtWork.of(rule.name()));
        try {
            Magnitudes magnitudes = new Magnitudes(
                    rule,
                    self.world().registry().tags().setOf(rule.tags),
                    self,
                    Objects.requireNonNullElse(use.target, self),
                    owner.level(rule.name()).orElse(use.level),
                    use.params);
            return Price.cooldown(rule, magnitudes, rule.cooldown);
        } catch (CantripException e) {
            owner.system.world.fail(e);
            return wait.each();
        } finally {
            calls.blame(outer);
        }
    }

    private void set(int spent, long refillsAt, long each) {
        wait = spent == 0 ? Wait.NONE : new Wait(spent, refillsAt, each);
        lastUse = spent > 1 ? lastUse : null;
        if (owner.entity.world().isAuthority()) {
            move(spent == 0 ? Flicks.NEVER : refillsAt);
            owner.changed();
        }
    }

    /** Empty once it is full. */
    Optional<SavedAbilities.Charges> save() {
        SavedAbilities.LastUse use = lastUse == null
                ? null
                : new SavedAbilities.LastUse(lastUse.target, lastUse.level, lastUse.params.toValues());
        return spent() == 0
                ? Optional.empty()
                : Optional.of(
                        new SavedAbilities.Charges(wait.spent(), wait.refillsAt(), wait.each(), use, clock() != null));
    }

    void load(SavedAbilities.Charges saved, int spent, StateReader reader) {
        SavedAbilities.LastUse use = saved.lastUse();
        if (use != null) {
            Params params = reader.params(Ability.KIND, rule == null ? "" : rule.name(), use.params());
            lastUse = new Use(use.target(), use.level(), params);
        }
        // Its rule may have gained or lost a clock since.
        long then = saved.counted() ? 0 : owner.entity.now();
        if (saved.refillsAt() < then) {
            throw new CantripException(
                    "'refillsAt' is " + saved.refillsAt() + ", which is before the world's time of " + then + ".");
        }
        set(spent, now() + rounded(saved.refillsAt() - then), rounded(saved.each()));
    }

    /** On a client. */
    void show(SavedAbilities.Charges told) {
        set(rule == null ? 1 : told.spent(), told.refillsAt(), told.each());
    }
}
