package dev.cantrip.effect;

import dev.cantrip.world.AtWork;
import dev.cantrip.clock.Flicks;
import dev.cantrip.error.CantripException;
import dev.cantrip.tag.TagSet;
import dev.cantrip.trace.Step;
import dev.cantrip.trace.Trace;
import dev.cantrip.world.CueEvent;
import dev.cantrip.world.Entity;
import dev.cantrip.world.World;
import dev.cantrip.world.calls.CallStack;
import dev.cantrip.world.values.LastingModifier;
import java.util.List;

/**
 * An active effect's life after its application: ticks, inhibition, expiry and removal.
 *
 * <p>Each step can run listeners, which may end or inhibit the very effect. So an effect records what it has given, and
 * {@link #giveOrWithdraw} asks before each step what it should have given by now. Whichever call gets there first does the
 * work, and the other finds none left.
 */
final class Lifecycle {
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
        if (active.modifiersGiven != active.isLive()) {
            active.modifiersGiven = active.isLive();
            active.updateModifiers();
            world.settle();
        }
        if (active.tagsGiven != active.isLive()) {
            active.tagsGiven = active.isLive();
            if (othersWait) {
                entity.tagState().changeAmidReaction(plan.grants, active.tagsGiven ? 1 : -1, system.slot());
            } else {
                entity.tagState().change(plan.grants, active.tagsGiven ? 1 : -1);
            }
        }
        if (!active.isLive() && !plan.effect.abilities.isEmpty()) {
            world.registry().provided(Grants.class).forEach(grants -> grants.grantsWithdrawn(entity));
        }
        if (active.cuesGiven != active.isLive()) {
            active.cuesGiven = active.isLive();
            if (plan.hasCues) {
                entity.tagState().cue(plan.cues, active.cuesGiven ? CueEvent.Change.ADDED : CueEvent.Change.REMOVED);
            }
        }
    }

    /** A tick is due. While inhibited it is lost, but the rhythm goes on. */
    void periodElapsed(ActiveEffect active) {
        calls.blame(active);
        if (active.isLive()) {
            tick(active);
        } else {
            active.tickAt(Flicks.after(world.scheduler().now(), active.period));
        }
    }

    /** Ticks, and sets the next tick a freshly computed period later. Returns the effect's tags, with those added. */
    TagSet tick(ActiveEffect active) {
        Trace trace = world.trace();
        boolean traced = trace.isOn();
        if (traced) {
            explainTick(active);
        }
        try {
            return system.executing.run(active.plan, active.spec, active.owner.entity, active.captures, active);
        } catch (CantripException e) {
            system.fail(e);
            return active.plan.tags;
        } finally {
            restartPeriod(active);
            if (traced) {
                trace.close();
            }
        }
    }

    private void explainTick(ActiveEffect active) {
        world.trace()
                .open(
                        Step.Kind.TICK,
                        active.effect(),
                        active.source() + " → " + active.owner.entity + ", tick at "
                                + Flicks.format(world.scheduler().now())
                                + (active.stacks > 1 ? ", " + active.stacks + " stacks" : ""));
    }

    /** If computing the period fails, the last one stands. */
    void restartPeriod(ActiveEffect active) {
        Magnitude period = active.plan.effect.period;
        if (active.ended || period == null) {
            return;
        }
        if (active.plan.constants != null) {
            active.period = active.plan.constants.period;
        } else {
            Computation frame = active.takeFrame();
            try {
                active.period = frame.period(period);
            } catch (CantripException e) {
                system.fail(e);
            } finally {
                system.giveBack();
            }
        }
        active.tickAt(Flicks.after(world.scheduler().now(), active.period));
    }

    /** Inhibits it, or has it resume. */
    void toggle(ActiveEffect active) {
        active.inhibited = !active.inhibited;
        active.owner.toggled(active);
        giveOrWithdraw(active, active.owner.hasEffectsWaitingToToggle());
        tellApplied(active);
        if (active.ended || active.toldInhibited == active.inhibited) {
            return;
        }
        active.toldInhibited = active.inhibited;
        boolean resumed = !active.inhibited;
        tell(active, resumed ? EffectEvent.Change.RESUMED : EffectEvent.Change.INHIBITED);
        Effect effect = active.plan.effect;
        if (resumed && active.isLive() && effect.period != null) {
            if (effect.resume == Effect.Resume.EXECUTE) {
                tick(active);
            } else if (effect.resume == Effect.Resume.RESET) {
                restartPeriod(active);
            }
        }
    }

    void expire(ActiveEffect active) {
        Stacking stacking = active.plan.effect.stacking;
        if (stacking != null && stacking.expiresOneByOne() && active.stacks > 1) {
            active.expireAt(Flicks.after(world.scheduler().now(), active.duration));
            removeStacks(active, 1);
        } else {
            end(active, EffectEvent.Change.EXPIRED, active.plan.effect.whenExpired);
        }
    }

    void removeStacks(ActiveEffect active, int count) {
        if (count >= active.stacks) {
            remove(active);
            return;
        }
        AtWork outer = calls.blame(active);
        active.stacks -= count;
        active.owner.changed();
        active.updateModifiers();
        active.owner.entity.attributes().paramChanged(active.age, Computation.STACKS);
        world.settle();
        tellApplied(active);
        if (!active.ended) {
            tell(active, EffectEvent.Change.STACKS);
        }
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
        oldestFirst.forEach(each -> each.ending = true);
        int count = 0;
        for (ActiveEffect each : oldestFirst) {
            count += remove(each) ? 1 : 0;
        }
        return count;
    }

    private boolean end(ActiveEffect active, EffectEvent.Change how, List<String> followUps) {
        if (active.ended) {
            return false;
        }
        AtWork outer = calls.blame(active);
        active.ended = true;
        active.owner.forget(active);
        active.expireAt(Flicks.NEVER);
        active.tickAt(Flicks.NEVER);
        active.modifiersGiven = false;
        for (LastingModifier modifier : active.modifiers) {
            modifier.detach();
        }
        if (world.trace().isRecording()) {
            world.trace()
                    .add(
                            Step.Kind.OUTCOME,
                            how == EffectEvent.Change.EXPIRED ? "expired" : "removed",
                            "",
                            active.effect() + " on " + active.owner.entity);
        }
        world.settle();
        giveOrWithdraw(active);
        tellApplied(active);
        tell(active, how);
        system.applying.follow(followUps, active.spec, active.owner.entity);
        calls.blame(outer);
        return true;
    }

    /** Fires {@code applied} unless that is done, so that it comes first even if a listener cut the application short. */
    void tellApplied(ActiveEffect active) {
        while (active.untold > 0) {
            active.untold--;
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
