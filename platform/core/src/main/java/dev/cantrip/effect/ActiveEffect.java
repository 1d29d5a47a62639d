package dev.cantrip.effect;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.attribute.formula.Capture;
import dev.cantrip.clock.Flicks;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Numbers;
import dev.cantrip.tag.Tag;
import dev.cantrip.tag.TagQuery;
import dev.cantrip.world.AtWork;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Params;
import dev.cantrip.world.World;
import dev.cantrip.world.calls.CallStack;
import dev.cantrip.world.values.Read;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A lasting effect on an entity. Once it has ended it reads 0 stacks and 0 remaining, and changing it does nothing. */
public final class ActiveEffect implements EffectView, AtWork {
    static final Comparator<ActiveEffect> OLDEST_FIRST = Comparator.comparingLong(each -> each.age);

    /** A tick due this soon after the expiry, 0.1 µs, falls on it. */
    private static final long TICK_GRACE = Flicks.PER_SECOND / 10_000_000;

    /** What few effects need, kept apart so that the others do not pay for it. */
    private static final class Extras {
        List<Capture> captures = List.of();
        ExclusiveGroup.@Nullable Rank rank;

        @Nullable
        StackEnds stackEnds;

        @Nullable
        EffectTimer ageCounter;
    }

    final Effects owner;
    Plan plan;
    SpecDetails details;
    private Entity source;
    long age;

    @Nullable
    EffectModifier firstModifier;

    int stacks;

    /** Like its other times, by {@link #now}. On a clock it is therefore 0 less the events counted. */
    long appliedAt;

    /** As last computed. */
    Spans spans = Spans.ENDLESS;

    /** The bits of {@link Status}. */
    private short status;

    /** How many of its {@code applied} events are still to fire. */
    short appliedEventsOwed;

    /** Its neighbours among its owner's effects. For the oldest, {@code older} is the newest. */
    @Nullable
    ActiveEffect older;

    @Nullable
    ActiveEffect newer;

    private @Nullable EffectTimer expiry;
    private @Nullable EffectTimer ticker;
    private @Nullable Extras extras;

    ActiveEffect(Effects owner, Plan plan, Spec spec, long age) {
        this.owner = owner;
        this.plan = plan;
        this.details = plan.shared(spec);
        this.source = spec.source;
        this.age = age;
    }

    /** The plan is the spec's own, which the effect need not have taken yet. */
    void setSpec(Plan ofSpec, Spec spec) {
        details = ofSpec.shared(spec);
        source = spec.source;
    }

    /** Has it any of those bits of {@link Status}? */
    boolean is(int bits) {
        return (status & bits) != 0;
    }

    void set(int bits, boolean on) {
        status = (short) (on ? status | bits : status & ~bits);
    }

    private Extras extras() {
        if (extras == null) {
            extras = new Extras();
        }
        return extras;
    }

    /** Its snapshots of its owner. */
    List<Capture> captures() {
        return extras == null ? List.of() : extras.captures;
    }

    void setCaptures(List<Capture> captures) {
        if (extras != null || !captures.isEmpty()) {
            extras().captures = captures;
        }
    }

    /** Null unless it is in an exclusive group. */
    ExclusiveGroup.@Nullable Rank rank() {
        return extras == null ? null : extras.rank;
    }

    void setRank(ExclusiveGroup.Rank rank) {
        extras().rank = rank;
    }

    /** In place of the expiry, if each stack has its own. */
    @Nullable
    StackEnds stackEnds() {
        return extras == null ? null : extras.stackEnds;
    }

    @Override
    public String effect() {
        return plan.effect.name();
    }

    @Override
    public String rule() {
        return effect();
    }

    public Effect definition() {
        return plan.effect;
    }

    public Entity target() {
        return owner.entity;
    }

    @Override
    public Entity source() {
        return source;
    }

    public double level() {
        return details.level;
    }

    /** Lower for an older effect. Restoring a world renumbers ages, and keeps their order. */
    public long age() {
        return age;
    }

    @Override
    public int stacks() {
        return is(Status.ENDED) ? 0 : stacks;
    }

    @Override
    public double remaining() {
        return is(Status.ENDED) ? 0 : Flicks.seconds(left());
    }

    long left() {
        return expiresAt() == Flicks.NEVER ? Flicks.NEVER : Math.max(0, expiresAt() - now());
    }

    /** The present, in its owner's own time. On a clock it is always 0, and its times count down. */
    long now() {
        return plan.effect.clock == null ? owner.entity.now() : 0;
    }

    @Override
    public Params params() {
        return areParamsWithheld() ? Params.none() : details.params;
    }

    /** A client is not sent params that could give a hidden value away, and the defaults must not pass for them. */
    private boolean areParamsWithheld() {
        Entity entity = owner.entity;
        return !entity.world().isAuthority()
                && details.given.names().isEmpty()
                && plan.effect.modifiers.stream()
                        .map(Modifier::attribute)
                        .anyMatch(each -> entity.attributes().declares(each) && !entity.hasAttribute(each));
    }

    @Override
    public boolean inhibited() {
        return is(Status.INHIBITED);
    }

    public boolean hasEnded() {
        return is(Status.ENDED);
    }

    /** Moves its expiry. Infinity is allowed, and 0 or less expires it at once. */
    public void setRemaining(double seconds) {
        long left = seconds == Double.POSITIVE_INFINITY
                ? Flicks.NEVER
                : Flicks.of("'remaining'", Math.max(0, Numbers.finite("'remaining'", seconds)));
        change(() -> {
            if (left == 0) {
                owner.system.lifecycle.expire(this);
                return;
            }
            expireAt(Flicks.after(now(), plan.effect.onClock(left)));
            if (stackEnds() != null) {
                stackEnds().expireDue();
            }
        });
    }

    /** Writes the instance's own state, and recomputes what read it. A near miss of a declared name is a mistake. */
    public void setParam(String name, double value) {
        setParam(name, Params.of(name, value));
    }

    public void setParam(String name, boolean value) {
        setParam(name, Params.of(name, value));
    }

    public void setParam(String name, String value) {
        setParam(name, Params.of(name, value));
    }

    public void setParam(String name, Entity value) {
        setParam(name, Params.of(name, value));
    }

    void setParam(String name, Params alone) {
        alone.checkBelongTo(owner.entity.world());
        Params changed = details.given.with(alone);
        if (!details.params.has(name)) {
            plan.declaredParams.check(name);
        }
        change(() -> {
            setSpec(plan, details.under(plan, source, changed, details.factors.without(name)));
            owner.changed();
            owner.entity.attributes().paramChanged(age, name);
            owner.entity.world().settle();
        });
    }

    /** Ends it. False if it had ended already. */
    public boolean remove() {
        return remove(Integer.MAX_VALUE);
    }

    /** Takes off that many stacks, leaving the timers alone, and ends it if none is left. */
    public boolean remove(int count) {
        Numbers.atLeastOne("The number of stacks to remove", count);
        CallStack calls = owner.entity.world().callStack();
        if (is(Status.ENDED) || !owner.entity.exists() || !calls.enter(this)) {
            return false;
        }
        try {
            owner.system.lifecycle.removeStacks(this, count);
            return true;
        } finally {
            calls.leave();
        }
    }

    /** Computes magnitudes with its level, stacks and params. Its owner is their source, and the other party their target. */
    public Magnitudes magnitudes(Entity other) {
        return new Magnitudes(plan.effect, plan.tags, owner.entity, other, details.level, details.params, stacks);
    }

    private void change(Runnable change) {
        if (!is(Status.ENDED) && owner.entity.exists()) {
            owner.entity.world().callStack().run(this, change);
        }
    }

    void setSpans(long duration, long period) {
        if (duration != spans.duration() || period != spans.period()) {
            spans = plan.spans(duration, period);
        }
    }

    double strength() {
        return rank() == null ? 0 : rank().strength;
    }

    boolean isLive() {
        return !is(Status.ENDED | Status.INHIBITED);
    }

    boolean isImmuneTo(Plan other) {
        return isLive() && plan.effect.immuneTo != null && plan.effect.immuneTo.matches(other.tagsAndGrants);
    }

    boolean isRemovedByTags() {
        TagQuery query = plan.effect.removedWhen;
        return query != null && query.matches(owner.entity.tagCounts());
    }

    /** Do its owner's tags call for it to be inhibited, or to resume? */
    boolean mustToggle() {
        TagQuery query = plan.effect.activeWhile;
        return query != null
                && !is(Status.ENDED | Status.ENDING)
                && is(Status.SUPPRESSED) == query.matches(owner.entity.tagCounts());
    }

    boolean hasLostItsSource() {
        TagQuery query = plan.effect.endsWithSource;
        return query != null && (!source().exists() || query.matches(source().tagCounts()));
    }

    /** See {@link ExclusiveGroup#elect}. Outside a group it changes nothing. */
    List<ActiveEffect> electStrongest() {
        return rank() == null ? List.of() : rank().group.elect();
    }

    String whyInhibited() {
        return "inhibited, since "
                + (rank() != null && !is(Status.SUPPRESSED)
                        ? rank().group.whyOutranked(this)
                        : plan.effect.activeWhile == null
                                ? "another in " + plan.group + " is stronger"
                                : "it is active only while " + plan.effect.activeWhile);
    }

    void handle(String name, Consumer<EffectStep> handler, @Nullable Entity other, @Nullable Tag event, Params params) {
        handle(name, handler, new EffectStep(owner.entity, other, event, params, elapsed(), this));
    }

    void handle(String name, Consumer<EffectStep> handler, EffectStep step) {
        CallStack calls = owner.entity.world().callStack();
        AtWork outer = calls.blame(this);
        calls.profiler.enter(plan.effect, name);
        try {
            handler.accept(step);
        } catch (RuntimeException | Error e) {
            owner.system.fail(CantripException.failure(plan.effect + ": '" + name + "'", plan.effect.origin(), e));
        } finally {
            calls.profiler.leave();
        }
        calls.blame(outer);
    }

    double elapsed() {
        return Flicks.seconds(now() - appliedAt);
    }

    Computation takeFrame() {
        return owner.system.take(details, source, owner.entity, captures(), stacks, age);
    }

    /** Attaches its modifiers, withdrawn and with no magnitude yet. */
    void attach(Attribute[] attributes) {
        firstModifier = null;
        attach(attributes, null);
    }

    /** Attaches those that come after that one. */
    private void attach(Attribute[] attributes, @Nullable EffectModifier after) {
        EffectModifier last = after;
        for (int i = after == null ? 0 : after.position() + 1; i < attributes.length; i++) {
            var added = new EffectModifier(this, attributes[i], i);
            link(last, added);
            last = added;
        }
    }

    private void link(@Nullable EffectModifier earlier, @Nullable EffectModifier next) {
        if (earlier == null) {
            firstModifier = next;
        } else {
            earlier.next = next;
        }
    }

    /** In the order of their positions. */
    List<EffectModifier> modifiers() {
        List<EffectModifier> all = new ArrayList<>(plan.shapes.length);
        for (EffectModifier each = firstModifier; each != null; each = each.next) {
            all.add(each);
        }
        return all;
    }

    /** Takes the same effect with other additions. The modifiers that those bring are withdrawn, and have no magnitude yet. */
    void replacePlan(Plan next) {
        EffectModifier lastOwn = null;
        for (EffectModifier each : modifiers()) {
            if (each.position() < plan.effect.modifiers.size()) {
                lastOwn = each;
            } else {
                each.detach();
            }
        }
        link(lastOwn, null);
        plan = next;
        // A client's own entities have no modifiers attached.
        if (owner.entity.world().isAuthority()) {
            attach(next.attributes, lastOwn);
        }
    }

    /**
     * A save need not say which subsystems a magnitude read, so those that name none are tried, with no trace left. One that
     * turns out to read a subsystem is computed anew.
     */
    void findSubsystemReads() {
        World world = owner.entity.world();
        if (!world.parts().hasAnyAdded()) {
            return;
        }
        for (EffectModifier modifier : modifiers()) {
            if (modifier.reads().stream().noneMatch(Read::isOfSubsystem)) {
                Set<Read> reads = new HashSet<>();
                try {
                    world.random().withoutDrawing(() -> modifier.compute(reads));
                } catch (CantripException e) {
                    // What it read before it failed is enough, and its stored value stands.
                }
                if (reads.stream().anyMatch(Read::isOfSubsystem)) {
                    modifier.invalidate();
                }
            }
        }
        world.settle();
    }

    void updateModifiers() {
        for (EffectModifier each = firstModifier; each != null; each = each.next) {
            each.update(each.magnitude(), stacks, is(Status.MODIFIERS_GIVEN));
        }
    }

    long expiresAt() {
        if (expiry != null) {
            return expiry.dueAt();
        }
        return stackEnds() == null ? Flicks.NEVER : stackEnds().last();
    }

    long ticksAt() {
        return ticker == null ? Flicks.NEVER : ticker.dueAt();
    }

    /** Before its first expiry is set. */
    void prepareTimers() {
        if (plan.effect.clock != null) {
            EffectTimer ageCounter = new EffectTimer.Age(this);
            extras().ageCounter = ageCounter;
            ageCounter.start(Flicks.LONGEST);
        }
        Stacking stacking = plan.effect.stacking;
        if (stacking != null
                && stacking.expiry() == Stacking.Expiry.EACH
                && owner.entity.world().isAuthority()) {
            extras().stackEnds = new StackEnds(this);
        }
    }

    void expireAt(long time) {
        owner.changed();
        if (stackEnds() != null) {
            stackEnds().moveLastTo(time);
        } else if (expiry != null || time != Flicks.NEVER) {
            expiry = expiry == null ? new EffectTimer.Expiry(this) : expiry;
            expiry.start(time);
        }
        keepLastTick();
    }

    /** Unlike a new expiry, it still counts an event that is being delivered. */
    void extendBy(long span) {
        if (expiry != null) {
            owner.changed();
            expiry.move(Flicks.after(expiry.dueAt(), span));
            keepLastTick();
        }
    }

    /** Gives the newest stacks their expiry, which is the whole instance's unless each has its own. */
    void expireNewestAt(int count, long time) {
        if (stackEnds() == null) {
            expireAt(time);
        } else {
            owner.changed();
            stackEnds().add(count, time);
            keepLastTick();
        }
    }

    void tickAt(long time) {
        if (ticker != null || time != Flicks.NEVER) {
            ticker = ticker == null ? new EffectTimer.Ticker(this) : ticker;
            ticker.start(time);
            keepLastTick();
        }
    }

    /** Each part of a refreshed or extended duration is rounded down, which must not cost it the tick at its end. */
    private void keepLastTick() {
        if (ticker != null) {
            long late = ticker.dueAt() - expiresAt();
            if (late > 0 && late <= TICK_GRACE) {
                ticker.move(expiresAt());
            }
        }
    }

    void stopTimers() {
        tickAt(Flicks.NEVER);
        expireAt(Flicks.NEVER);
        if (extras != null && extras.ageCounter != null) {
            extras.ageCounter.start(Flicks.NEVER);
        }
    }

    /** Its owner's time scale has changed. */
    void reschedule() {
        Stream.of(expiry, ticker).filter(Objects::nonNull).forEach(EffectTimer::reschedule);
        if (stackEnds() != null) {
            stackEnds().reschedule();
        }
    }

    /** Ends it without a word, as the world is replaced. */
    void kill() {
        set(Status.ENDED, true);
        set(Status.ENDING, false);
        older = null;
        newer = null;
        expiry = null;
        ticker = null;
        extras = null;
        firstModifier = null;
    }

    @Override
    public String toString() {
        return effect() + " on " + owner.entity;
    }
}
