package dev.cantrip.ability;

import dev.cantrip.clock.Flicks;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Numbers;
import dev.cantrip.feature.Entities;
import dev.cantrip.tag.Tag;
import dev.cantrip.tag.TagQuery;
import dev.cantrip.trace.Step;
import dev.cantrip.world.Calls;
import dev.cantrip.world.Condition;
import dev.cantrip.world.GuardInputs;
import dev.cantrip.world.Outcome;
import dev.cantrip.world.Reason;
import dev.cantrip.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Decides whether an ability can be used now, giving every reason why not, and starts its run. */
final class Activating {
    private final AbilitySystem system;
    private final World world;
    private final Calls calls;

    Activating(AbilitySystem system, World world) {
        this.system = system;
        this.world = world;
        this.calls = world.calls();
    }

    Outcome canActivate(Run run) {
        calls.enterQuery();
        try {
            List<Reason> reasons = new ArrayList<>();
            world.random().withoutDrawing(() -> Optional.ofNullable(check(run, null, reasons)));
            return reasons.isEmpty() ? Outcome.OK : Outcome.refused(reasons);
        } finally {
            calls.leave();
        }
    }

    Outcome activate(Run run, @Nullable Tag event) {
        if (!calls.enter(run)) {
            return Outcome.refused(calls.cutOffReasons());
        }
        boolean traced = system.running.openTrace(run, "");
        world.game().profiler().enter(run.ability, "");
        try {
            List<Reason> reasons = new ArrayList<>();
            Price price = check(run, event, reasons);
            if (price != null && reasons.isEmpty() && compute(run, price, reasons)) {
                system.running.start(run, price);
                return Outcome.OK;
            }
            Outcome refusal = Outcome.refused(reasons);
            if (world.trace().isRecording()) {
                reasons.forEach(reason -> world.trace().add(Step.Kind.OUTCOME, "refused", "", reason.message()));
            }
            world.emit(new AbilityEvent(run.self(), run.ability(), AbilityEvent.Change.REFUSED, refusal.reasons()));
            return refusal;
        } finally {
            world.game().profiler().leave();
            if (traced) {
                world.trace().close();
            }
            calls.leave();
        }
    }

    /** Returns null if the cost could not be computed. */
    private @Nullable Price check(Run run, @Nullable Tag event, List<Reason> reasons) {
        Ability ability = run.ability;
        int charges = 1;
        try {
            charges = run.owner.mostCharges(ability);
        } catch (CantripException e) {
            reasons.add(system.world.fail(e));
        }
        checkReady(run, charges, reasons);
        Price price = null;
        try {
            price = new Price(run, reasons);
        } catch (CantripException e) {
            reasons.add(system.world.fail(e));
        }
        checkUnhindered(run, reasons);
        for (Condition guard : ability.guards) {
            guard.check(
                    ability,
                    new GuardInputs(
                            run.self(), run.target().orElse(null), event, run.params(), 0, run.level(), 1, null),
                    reasons);
        }
        return price;
    }

    /** Is it granted, not running, and off cooldown? */
    static void checkReady(Run run, int charges, List<Reason> reasons) {
        Ability ability = run.ability;
        Abilities owner = run.owner;
        String name = ability.name();
        if (owner.levelOf(ability).isEmpty()) {
            reasons.add(new Reason(Reason.Kind.UNGRANTED, owner.entity + " has not been granted " + name + "."));
        }
        if (owner.runOf(name).isPresent()) {
            reasons.add(new Reason(Reason.Kind.ACTIVE, name + " is running already."));
        }
        if (charges == 0) {
            reasons.add(new Reason(Reason.Kind.COOLDOWN, name + " has no charges."));
        } else if (owner.waitFor(ability, charges) > 0) {
            reasons.add(new Reason(
                    Reason.Kind.COOLDOWN,
                    name + " is on cooldown for another " + owner.describeWait(ability, charges) + "."));
        }
    }

    /** Do other runs, and the tags of its owner, allow it? */
    static void checkUnhindered(Run run, List<Reason> reasons) {
        Ability ability = run.ability;
        Abilities owner = run.owner;
        for (Run other : owner.runs) {
            TagQuery blocks = other.ability.blocks;
            if (blocks != null && !other.ability.equals(ability) && blocks.matches(run.tags(ability.tags))) {
                reasons.add(
                        new Reason(Reason.Kind.BLOCKED, other.ability() + " is running, and blocks " + blocks + "."));
            }
        }
        Entities.checkTags(owner.entity, ability, ability.requires, ability.cancelledWhen, "is cancelled", reasons);
    }

    /** Works out the run's times. If that fails, nothing has been spent. */
    private boolean compute(Run run, Price price, List<Reason> reasons) {
        Ability ability = run.ability;
        run.startedAt = run.self().now();
        try {
            if (ability.speed != null) {
                double speed = run.magnitudes().value(ability.speed, "the speed");
                run.speed = Price.worded(ability, () -> Run.checkSpeed(speed));
                if (world.trace().isRecording()) {
                    world.trace().add(Step.Kind.NOTE, "speed", Numbers.format(speed), "");
                }
            }
            if (ability.commitAt == 0) {
                price.computeCooldowns();
            } else {
                run.commitsAt = run.timeOf(ability.commitAt);
            }
            run.endsAt = run.timeOf(
                    ability.duration == null
                            ? ability.lastStep()
                            : run.magnitudes().duration(ability.duration));
            if (ability.period != null) {
                run.computePeriod(ability.period);
                run.ticksAt = Flicks.after(run.startedAt, run.period);
            }
            return true;
        } catch (CantripException e) {
            reasons.add(system.world.fail(e));
            return false;
        }
    }
}
