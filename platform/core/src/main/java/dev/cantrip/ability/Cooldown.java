package dev.cantrip.ability;

import dev.cantrip.ability.AbilityFacet.Wait;
import dev.cantrip.clock.Flicks;
import dev.cantrip.clock.Phase;
import dev.cantrip.clock.Scheduler;
import dev.cantrip.clock.Timer;
import dev.cantrip.effect.Magnitudes;
import dev.cantrip.error.CantripException;
import dev.cantrip.store.Data;
import dev.cantrip.world.Calls;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Params;
import dev.cantrip.world.StateReader;
import dev.cantrip.world.StateWriter;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Charges that refill one at a time. Reads work it out from the clock, so a charge is back for everything that happens in
 * the instant it refills, and on a mirror, which has no timers. The timer then computes how long the next one takes.
 */
final class Cooldown extends Timer {
    private static final List<String> FIELDS = List.of("spent", "refillsAt", "each", "lastUse");
    private static final List<String> USE_FIELDS = List.of("target", "level", "params");

    /** What a computed cooldown may read of the use that spent the last charge. */
    private record Use(@Nullable Entity target, double level, Params params) {}

    private final Abilities owner;
    private final Scheduler scheduler;
    /** Null for a shared cooldown, which has one charge. */
    private final @Nullable String ability;

    /** Its {@code each} is the length that was computed last, which stands in until the next is. */
    private Wait wait = Wait.NONE;

    /** Kept only while a recharge whose length is computed has yet to start. */
    private @Nullable Use lastUse;

    Cooldown(Abilities owner, @Nullable String ability) {
        super(Phase.RECHARGE, owner.entity.age());
        this.owner = owner;
        this.scheduler = owner.entity.world().scheduler();
        this.ability = ability;
    }

    /** As it stands now. */
    Wait shown() {
        return scheduler.now() < wait.refillsAt() ? wait : wait.at(scheduler.now());
    }

    int spent() {
        return shown().spent();
    }

    /** Until one of that many charges is ready. */
    long remaining(int charges) {
        Wait now = shown();
        return now.spent() < charges ? 0 : now.refillsAt() - scheduler.now();
    }

    /** A listener can restart a run while its cost is being paid, so there may be no charge left to spend. */
    void spend(long length, Run run) {
        refill();
        boolean computed =
                run.ability.cooldown != null && run.ability.cooldown.constant().isEmpty();
        lastUse = computed ? new Use(run.target().orElse(null), run.level(), run.params()) : null;
        set(
                Math.min(run.ability.charges, wait.spent() + 1),
                wait.spent() == 0 ? scheduler.now() + length : wait.refillsAt(),
                length);
    }

    /** As a shared cooldown: never shortened. */
    void extendTo(long length) {
        if (length > remaining(1)) {
            set(1, scheduler.now() + length, length);
        }
    }

    /** For the charge that is refilling. If none is, one is spent. */
    void setRemaining(long length) {
        refill();
        set(Math.max(1, wait.spent()), scheduler.now() + length, wait.spent() == 0 ? length : wait.each());
        refill();
    }

    /** An entity's timers are all of one age, so the first serves them all, in an order that a restored world repeats. */
    @Override
    public void run() {
        owner.cooldowns.values().forEach(Cooldown::refill);
        refill();
    }

    private void refill() {
        while (wait.spent() > 0 && wait.refillsAt() <= scheduler.now()) {
            long next = wait.spent() == 1 ? 0 : nextLength();
            set(wait.spent() - 1, wait.refillsAt() + next, next);
        }
    }

    /** If computing it fails, or there is no use to compute it for, the last length stands. */
    private long nextLength() {
        Ability rule = owner.rule(Objects.requireNonNull(ability));
        if (rule.cooldown == null) {
            return 0;
        }
        if (lastUse == null && rule.cooldown.constant().isEmpty()) {
            return wait.each();
        }
        Use use = Objects.requireNonNullElse(lastUse, new Use(null, 1, Params.none()));
        Entity self = owner.entity;
        Calls calls = self.world().calls();
        String outer = calls.blame(rule.name());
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
        scheduler.schedule(this, spent == 0 ? Flicks.NEVER : refillsAt);
    }

    /** On a mirror. */
    void show(Wait shown) {
        wait = shown;
    }

    /** Empty once it is full. */
    Data write(StateWriter writer) {
        if (spent() == 0) {
            return new Data();
        }
        Data data = new Data()
                .put("spent", (long) wait.spent())
                .put("refillsAt", wait.refillsAt())
                .put("each", wait.each());
        if (lastUse != null) {
            Data use = new Data();
            if (lastUse.target != null) {
                use.put("target", writer.id(lastUse.target));
            }
            data.put("lastUse", use.put("level", lastUse.level).putAny("params", writer.params(lastUse.params)));
        }
        return data;
    }

    void read(Data data, int charges, StateReader reader) {
        if (reader.only(data, FIELDS).has("lastUse")) {
            Data use = reader.only(data.child("lastUse"), USE_FIELDS);
            lastUse = new Use(
                    use.has("target") ? reader.entity(use, "target") : null,
                    use.number("level"),
                    reader.params(Ability.KIND, Objects.requireNonNullElse(ability, ""), use.child("params")));
        }
        set(
                (int) Math.min(charges, data.whole("spent", 1, Integer.MAX_VALUE)),
                data.whole("refillsAt", scheduler.now(), 2 * Flicks.LONGEST),
                data.whole("each", 0, Flicks.LONGEST));
    }
}
