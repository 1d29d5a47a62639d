package dev.cantrip.effect;

import dev.cantrip.clock.Flicks;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Numbers;
import dev.cantrip.trace.Step;
import dev.cantrip.trace.Trace;
import dev.cantrip.world.AtWork;
import dev.cantrip.world.CueEvent;
import dev.cantrip.world.Entity;
import dev.cantrip.world.World;
import dev.cantrip.world.calls.CallStack;
import dev.cantrip.world.values.Watchers;
import java.util.List;
import java.util.function.Consumer;

/**
 * An active effect's life after its application: ticks, inhibition, expiry and removal.
 *
 * <p>Each step can run listeners, which may end or inhibit the very effect. So an effect records what it has given, and
 * {@link #giveOrWithdraw} asks before each step what it should have given by now. Whichever call gets there first does the
 * work, and the other finds none left.
 */
final class Lifecycle {
    private static final double LEAST_PARTIAL_TICK = 1e-6;

    private final EffectSystem system;
    private final World world;
    private final CallStack calls;

    Lifecycle(EffectSystem system, World world) {
        this.system = system;
        this.world = world;
        this.calls = world.callStack();
    }

    void giveOrWithdraw(ActiveEffect active) {
        giveOrWithdraw(active, false);
    }

    /** While others wait to be inhibited or to resume, only effects react to its tags, so that nothing else sees half of them. */
    private void giveOrWithdraw(ActiveEffect active, boolean othersWait) {
        Entity entity = active.owner.entity;
        Plan plan = active.plan;
        if (active.is(Status.MODIFIERS_GIVEN) != active.isLive()) {
            active.set(Status.MODIFIERS_GIVEN, active.isLive());
            EffectModifiers.update(active);
            world.settle();
        }
        if (active.is(Status.TAGS_GIVEN) != active.isLive()) {
            active.set(Status.TAGS_GIVEN, active.isLive());
            if (othersWait) {
                entity.tagState().changeAmidReaction(plan.grants, active.is(Status.TAGS_GIVEN) ? 1 : -1, system.slot());
            } else {
                entity.tagState().change(plan.grants, active.is(Status.TAGS_GIVEN) ? 1 : -1);
            }
        }
        if (!active.isLive() && !plan.effect.abilities.isEmpty()) {
            world.registry().provided(Grants.class).forEach(grants -> grants.grantsWithdrawn(entity));
        }
        if (active.is(Status.CUES_GIVEN) != active.isLive()) {
            active.set(Status.CUES_GIVEN, active.isLive());
            if (plan.hasCues) {
                entity.tagState()
                        .cue(plan.cues, active.is(Status.CUES_GIVEN) ? CueEvent.Change.ADDED : CueEvent.Change.REMOVED);
            }
        }
    }

    /** A tick is due. While inhibited it is lost, but the rhythm goes on. */
    void periodElapsed(ActiveEffect active) {
        calls.blame(active);
        if (active.isLive()) {
            tick(active, 1, false);
        } else {
            EffectTimers.tickAt(active, Flicks.after(active.now(), active.spans.period()));
        }
    }

    /** Ticks, and sets the next tick a freshly computed period later. See {@link Executing#run}. */
    Applied tick(ActiveEffect active, double part, boolean measured) {
        Trace trace = world.trace();
        boolean traced = trace.isOn();
        if (traced) {
            explainTick(active, part);
        }
        calls.profiler.enter(active.plan.effect, "period");
        try {
            return system.executing.run(
                    active.plan,
                    active.details,
                    active.source(),
                    active.owner.entity,
                    active.captures(),
                    active,
                    part,
                    measured);
        } catch (CantripException e) {
            system.fail(e);
            return active.plan.done;
        } finally {
            calls.profiler.leave();
            restartPeriod(active);
            if (traced) {
                trace.close();
            }
        }
    }

    private void explainTick(ActiveEffect active, double part) {
        world.trace()
                .open(
                        Step.Kind.TICK,
                        active.effect(),
                        active.source() + " → " + active.owner.entity + ", tick "
                                + active.plan
                                        .effect
                                        .clock()
                                        .map(clock -> "on " + clock)
                                        .orElse("at "
                                                + Flicks.format(
                                                        world.scheduler().now()))
                                + (part == 1 ? "" : ", for " + Numbers.format(part) + " of a period")
                                + (active.stacks > 1 ? ", " + active.stacks + " stacks" : ""),
                        active.source().name(),
                        active.owner.entity.name());
    }

    /** If computing the period fails, the last one stands. */
    void restartPeriod(ActiveEffect active) {
        Magnitude period = active.plan.effect.period;
        if (active.hasEnded() || period == null) {
            return;
        }
        if (active.plan.constants != null && active.details.factors.period() == 1) {
            active.setSpans(active.spans.duration(), active.plan.constants.period);
        } else {
            Computation frame = active.takeFrame();
            try {
                active.setSpans(active.spans.duration(), active.plan.effect.onClock(frame.period(period)));
            } catch (CantripException e) {
                system.fail(e);
            } finally {
                system.giveBack();
            }
        }
        EffectTimers.tickAt(active, Flicks.after(active.now(), active.spans.period()));
    }

    /** Its owner's tags have begun to hold it back, or have ceased to. */
    void toggle(ActiveEffect active) {
        if (active.rank() == null) {
            active.set(Status.SUPPRESSED, !active.is(Status.SUPPRESSED));
            active.set(Status.INHIBITED, active.is(Status.SUPPRESSED));
            active.owner.toggled(active);
            giveOrWithdraw(active, active.owner.hasEffectsWaitingToToggle());
            tellToggled(active);
            return;
        }
        ExclusiveGroup group = active.rank().group;
        // All of the group that this change of tags concerns go together, so that none is in force for a moment
        // between.
        for (ActiveEffect each : active.owner.hasEffectsWaitingToToggle() ? group.members() : List.of(active)) {
            if (each.mustToggle()) {
                group.rerank(each, () -> each.set(Status.SUPPRESSED, !each.is(Status.SUPPRESSED)));
            }
        }
        settleGroup(active);
    }

    /** Has the strongest of its group take over, if that is not in force. */
    void settleGroup(ActiveEffect active) {
        tellToggled(settle(active));
    }

    /**
     * Settles changes to its modifiers. If another of its group takes over or gives way, that is part of the same recomputation.
     *
     * @return those that were inhibited or resumed by it, which the caller must pass to {@link #tellToggled}
     */
    List<ActiveEffect> settle(ActiveEffect active) {
        return settle(active.electStrongest());
    }

    List<ActiveEffect> settle(List<ActiveEffect> toggled) {
        if (!toggled.isEmpty() && world.trace().isRecording()) {
            toggled.forEach(this::explainRank);
        }
        world.settle();
        for (int i = 0; i < toggled.size(); i++) {
            giveOrWithdraw(toggled.get(i), toggled.get(i).owner.hasEffectsWaitingToToggle());
        }
        return toggled;
    }

    private void explainRank(ActiveEffect active) {
        String how = active.inhibited() ? active.whyInhibited() : "in force, as the strongest in " + active.plan.group;
        world.trace().add(Step.Kind.OUTCOME, active.effect(), "", how);
    }

    /** The one that gave way is told of before the one that took over. */
    void tellToggled(List<ActiveEffect> toggled) {
        for (int i = toggled.size() - 1; i >= 0; i--) {
            AtWork outer = calls.blame(toggled.get(i));
            tellToggled(toggled.get(i));
            calls.blame(outer);
        }
    }

    private void tellToggled(ActiveEffect active) {
        tellApplied(active);
        if (active.hasEnded() || active.is(Status.TOLD_INHIBITED) == active.inhibited()) {
            return;
        }
        active.set(Status.TOLD_INHIBITED, active.inhibited());
        boolean resumed = !active.inhibited();
        tell(active, resumed ? EffectEvent.Change.RESUMED : EffectEvent.Change.INHIBITED);
        Effect effect = active.plan.effect;
        if (resumed && active.isLive() && effect.period != null) {
            if (effect.resume == Effect.Resume.EXECUTE) {
                tick(active, 1, false);
            } else if (effect.resume == Effect.Resume.RESET) {
                restartPeriod(active);
            }
        }
    }

    /** If computing its strength fails, the last one stands. */
    void recomputeStrength(ActiveEffect active) {
        Exclusive exclusive = active.plan.effect.exclusive;
        if (exclusive == null || active.rank() == null) {
            return;
        }
        Computation frame = active.takeFrame();
        try {
            active.rank().group.setStrength(active, frame.strength(exclusive));
        } catch (CantripException e) {
            system.fail(e);
        } finally {
            system.giveBack();
        }
    }

    void expire(ActiveEffect active) {
        Stacking stacking = active.plan.effect.stacking;
        if (stacking != null && stacking.expiresOneByOne() && active.stacks > 1) {
            EffectTimers.expireAt(active, Flicks.after(active.now(), active.spans.duration()));
            removeStacks(active, 1);
            return;
        }
        if (active.plan.effect.partialTick && active.isLive() && EffectTimers.ticksAt(active) != Flicks.NEVER) {
            tickPartly(active);
            if (active.left() > 0) {
                // What the tick set off has renewed it.
                return;
            }
        }
        end(active, EffectEvent.Change.EXPIRED, active.plan.effect.whenExpired);
    }

    private void tickPartly(ActiveEffect active) {
        long period = active.spans.period();
        double part = (double) (period - (EffectTimers.ticksAt(active) - active.now())) / (double) period;
        EffectTimers.tickAt(active, Flicks.NEVER);
        EffectTimers.expireAt(active, active.now());
        if (part >= LEAST_PARTIAL_TICK) {
            AtWork outer = calls.blame(active);
            tick(active, part, false);
            calls.blame(outer);
        }
    }

    void removeStacks(ActiveEffect active, int count) {
        if (count >= active.stacks) {
            remove(active);
            return;
        }
        AtWork outer = calls.blame(active);
        active.stacks -= count;
        if (active.stackEnds() != null) {
            active.stackEnds().take(count);
        }
        recomputeStrength(active);
        active.owner.changed();
        EffectModifiers.update(active);
        Watchers.paramChanged(active.owner.entity, active.age, Computation.STACKS);
        List<ActiveEffect> toggled = settle(active);
        tellApplied(active);
        if (!active.hasEnded()) {
            tell(active, EffectEvent.Change.STACKS);
        }
        tellToggled(toggled);
        calls.blame(outer);
    }

    /** Returns false if it had ended already. */
    boolean remove(ActiveEffect active) {
        return end(active, EffectEvent.Change.REMOVED, active.plan.effect.whenRemoved);
    }

    /**
     * Removes several in order, and returns how many that was. One's withdrawn tags would make the next react, and end ahead
     * of it, so all are marked first.
     */
    int removeTogether(List<ActiveEffect> oldestFirst) {
        if (oldestFirst.isEmpty()) {
            return 0;
        }
        for (ActiveEffect each : oldestFirst) {
            if (each.rank() == null) {
                each.set(Status.ENDING, true);
            } else {
                each.rank().group.rerank(each, () -> each.set(Status.ENDING, true));
            }
        }
        int count = 0;
        for (ActiveEffect each : oldestFirst) {
            count += remove(each) ? 1 : 0;
        }
        return count;
    }

    private boolean end(ActiveEffect active, EffectEvent.Change how, List<String> followUps) {
        if (active.hasEnded()) {
            return false;
        }
        AtWork outer = calls.blame(active);
        active.set(Status.ENDED, true);
        active.owner.forget(active);
        EffectTimers.stop(active);
        for (int i = 0; i < active.plan.reactions.size(); i++) {
            active.plan.reactions.get(i).ended(active);
        }
        active.set(Status.MODIFIERS_GIVEN, false);
        for (EffectModifier each = active.firstModifier; each != null; each = each.next) {
            each.detach();
        }
        if (world.trace().isRecording()) {
            explainEnd(active, how);
        }
        List<ActiveEffect> toggled = settle(active);
        giveOrWithdraw(active);
        tellApplied(active);
        tell(active, how);
        tellToggled(toggled);
        if (active.plan.effect.end != null && active.is(Status.STARTED)) {
            handleEnd(active, active.plan.effect.end, how == EffectEvent.Change.EXPIRED);
        }
        system.applying.follow(followUps, active.details, active.source(), active.owner.entity);
        calls.blame(outer);
        return true;
    }

    private void explainEnd(ActiveEffect active, EffectEvent.Change how) {
        String label = how == EffectEvent.Change.EXPIRED ? "expired" : "removed";
        world.trace().add(Step.Kind.OUTCOME, label, "", active.effect() + " on " + active.owner.entity);
    }

    private static void handleEnd(ActiveEffect active, Consumer<EffectStep> handler, boolean expired) {
        var step = new EffectStep(
                active.target(), active.source(), null, active.params(), active.elapsed(), active, expired);
        active.handle("end", handler, step);
    }

    /** Fires {@code applied} unless that is done, so that it comes first even if a listener cut the application short. */
    void tellApplied(ActiveEffect active) {
        while (active.appliedEventsOwed > 0) {
            active.appliedEventsOwed--;
            tell(active, EffectEvent.Change.APPLIED);
        }
    }

    void tell(ActiveEffect active, EffectEvent.Change change) {
        if (system.events.isHeard()) {
            system.events.emit(new EffectEvent(
                    active.owner.entity, active.effect(), active.source(), active.stacks, List.of(), change, active));
        }
    }
}
