package dev.cantrip.effect;

import dev.cantrip.attribute.formula.Capture;
import dev.cantrip.clock.Flicks;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Numbers;
import dev.cantrip.tag.Tag;
import dev.cantrip.tag.TagQuery;
import dev.cantrip.world.AtWork;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Params;
import dev.cantrip.world.calls.CallStack;
import dev.cantrip.world.values.Watchers;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A lasting effect on an entity. Once it has ended it reads 0 stacks and 0 remaining, and changing it does nothing. */
public final class ActiveEffect implements EffectView, AtWork {
    static final Comparator<ActiveEffect> OLDEST_FIRST = Comparator.comparingLong(each -> each.age);

    /** What few effects need, kept apart so that the others do not pay for it. */
    static final class Extras {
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

    @Nullable
    EffectTimer expiry;

    @Nullable
    EffectTimer ticker;

    @Nullable
    Extras extras;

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

    Extras extras() {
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
        return EffectTimers.expiresAt(this) == Flicks.NEVER
                ? Flicks.NEVER
                : Math.max(0, EffectTimers.expiresAt(this) - now());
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
            EffectTimers.expireAt(this, Flicks.after(now(), plan.effect.onClock(left)));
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
            Watchers.paramChanged(owner.entity, age, name);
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
