package dev.cantrip.effect;

import dev.cantrip.tag.Tag;
import dev.cantrip.tag.TagQuery;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Params;
import dev.cantrip.world.View;
import dev.cantrip.world.calls.CallStack;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One entity's effects: {@code Effects.of(goblin).apply(fireball, hero)}. */
public final class Effects {

    /** What an entity with a few simple effects does not need, kept apart so that it does not pay for it. */
    private static final class Extras {
        /** How many have {@code immuneTo}. */
        int immunities;

        /** How many grant abilities. */
        int granters;

        @Nullable
        TagReactions reactions;

        @Nullable
        Influences influences;

        /** Made once there are too many to search. */
        @Nullable
        EffectIndex index;
    }

    final Entity entity;
    final EffectSystem system;
    /** The start of a list that is linked through the effects, so that any of them leaves it at once. */
    @Nullable
    ActiveEffect oldest;

    int size;
    private @Nullable Extras extras;

    Effects(Entity entity, EffectSystem system) {
        this.entity = entity;
        this.system = system;
    }

    public static Effects of(Entity entity) {
        return entity.part(Entity.EFFECTS_PART) instanceof Effects effects
                ? effects
                : entity.world().parts().slot(EffectsFeature.EFFECTS).instance(entity);
    }

    /** The oldest instance on whatever the view shows, or the oldest from that source, as a rule reads it. */
    public static Optional<EffectView> find(View view, String effect, @Nullable View source) {
        return of(view.entity())
                .find(effect, source)
                .map(found -> view instanceof CapturingView party ? party.view(found) : found);
    }

    public Applied apply(Spec spec) {
        return applyAfter(0, spec);
    }

    /**
     * Applies it after that many of the world's seconds, unless the entity is destroyed or the result is
     * {@linkplain Applied#cancel cancelled} first. The checks are made then. With 0 it is applied at once.
     */
    public Applied applyAfter(double delay, Spec spec) {
        entity.world().checkOwn(spec.source);
        Plan plan = system.plan(spec.effect()).with(spec.additions);
        boolean current = spec.rule.equals(plan.effect) && spec.tags.equals(plan.tags);
        return apply(plan, current ? spec : spec.under(plan, spec.source, spec.given, Factors.NONE), delay);
    }

    /** The same with a spec that is made now. */
    public Applied applyAfter(double delay, String effect, SpecOptions options) {
        return apply(system.plan(effect), options, delay);
    }

    public Applied apply(String effect, SpecOptions options) {
        return apply(system.plan(effect), options, 0);
    }

    public Applied apply(String effect) {
        return apply(effect, SpecOptions.DEFAULT);
    }

    /** The definition stands for its name: after a reload, the new one is applied. */
    public Applied apply(Effect effect, SpecOptions options) {
        return apply(system.plan(effect), options, 0);
    }

    public Applied apply(Effect effect, Entity source) {
        entity.world().checkOwn(source);
        Plan plan = system.plan(effect);
        return apply(plan, plan.spec(source, 1, Params.none(), 1));
    }

    public Applied apply(Effect effect) {
        return apply(effect, entity);
    }

    private Applied apply(Plan plan, SpecOptions options, double delay) {
        Entity source = options.source();
        entity.world().checkOwn(source);
        Spec spec = plan.spec(source == null ? entity : source, options);
        return apply(plan.with(spec.additions), spec, delay);
    }

    private Applied apply(Plan plan, Spec spec, double delay) {
        return delay == 0 ? apply(plan, spec) : DelayedEffect.start(entity, plan, spec, delay);
    }

    /** For an ability or a state, whose params are meant for all its effects together. */
    Applied applyHeld(String effect, SpecOptions options) {
        Plan plan = system.plan(effect);
        Entity source = options.source();
        return apply(
                plan, plan.spec(source == null ? entity : source, options.level(), options.params(), options.stacks()));
    }

    private Applied apply(Plan plan, Spec spec) {
        return entity.isChangeable() ? system.applying.apply(this, plan, spec) : plan.refused(List.of());
    }

    /** In order of application. */
    public List<ActiveEffect> active() {
        return matching(each -> true);
    }

    /** The oldest instance. */
    public Optional<ActiveEffect> find(String effect) {
        return find(effect, null);
    }

    /** The oldest instance from that source. */
    public Optional<ActiveEffect> find(String effect, @Nullable View source) {
        return Optional.ofNullable(oldest(system.plan(effect), source == null ? null : source.entity()));
    }

    /** Ends every instance of it, and returns how many that was. */
    public int remove(String effect) {
        Plan plan = system.plan(effect);
        return remove(() -> instancesOf(plan));
    }

    /** Ends those whose tags and grants, together, match. Returns how many that was. */
    public int remove(TagQuery query) {
        entity.world().registry().tags().check(query);
        return remove(() -> describedBy(query, null));
    }

    private int remove(Supplier<List<ActiveEffect>> which) {
        CallStack calls = entity.world().callStack();
        if (!entity.isChangeable() || !calls.enter("")) {
            return 0;
        }
        try {
            return system.lifecycle.removeTogether(which.get());
        } finally {
            calls.leave();
        }
    }

    /** The newest effect that grants the ability, and is not inhibited. */
    public Optional<ActiveEffect> granting(String ability) {
        if (extras == null || extras.granters == 0) {
            return Optional.empty();
        }
        EffectIndex many = index();
        List<ActiveEffect> found = many != null
                ? many.granting(ability)
                : matching(each -> each.isLive() && each.plan.effect.abilities.contains(ability));
        return found.isEmpty() ? Optional.empty() : Optional.of(found.get(found.size() - 1));
    }

    /** At least the oldest instance of each effect that grants abilities, of those that are not inhibited. */
    public List<ActiveEffect> grantingAny() {
        EffectIndex many = index();
        return many != null
                ? many.grantingAny()
                : matching(each -> each.isLive() && !each.plan.effect.abilities.isEmpty());
    }

    private List<ActiveEffect> instancesOf(Plan plan) {
        EffectIndex many = index();
        return many != null ? many.instancesOf(plan) : matching(each -> each.plan.effect.equals(plan.effect));
    }

    /** Those whose tags and grants match, other than instances of the one to be spared. */
    List<ActiveEffect> describedBy(TagQuery query, @Nullable Plan spared) {
        Predicate<Plan> test =
                plan -> (spared == null || !plan.effect.equals(spared.effect)) && query.matches(plan.tagsAndGrants);
        EffectIndex many = index();
        return many != null ? many.describedBy(query, test) : matching(each -> test.test(each.plan));
    }

    /** At least the oldest instance of each effect that gives immunity to that one, oldest first. */
    List<ActiveEffect> immuneTo(Plan plan) {
        EffectIndex many = index();
        return many != null ? many.immuneTo(plan) : matching(each -> each.isImmuneTo(plan));
    }

    /** At least those with a handler for the event. */
    List<ActiveEffect> handling(Tag event) {
        EffectIndex many = index();
        return many != null ? many.handling(event) : matching(each -> !each.plan.effect.handlers.isEmpty());
    }

    List<ActiveEffect> matching(Predicate<ActiveEffect> which) {
        List<ActiveEffect> found = null;
        for (ActiveEffect each = oldest; each != null; each = each.newer) {
            if (which.test(each)) {
                found = found == null ? new ArrayList<>() : found;
                found.add(each);
            }
        }
        return found == null ? List.of() : Collections.unmodifiableList(found);
    }

    private @Nullable ActiveEffect oldest(Plan plan, @Nullable Entity source) {
        EffectIndex many = index();
        if (many != null) {
            return many.oldest(plan, source);
        }
        for (ActiveEffect each = oldest; each != null; each = each.newer) {
            if (each.plan.effect.equals(plan.effect) && (source == null || source.equals(each.source()))) {
                return each;
            }
        }
        return null;
    }

    /** The instance that an application from this source would stack onto. */
    @Nullable
    ActiveEffect stackFor(Plan plan, Stacking stacking, Entity source) {
        return oldest(plan, stacking.perSource() ? source : null);
    }

    private Extras extras() {
        if (extras == null) {
            extras = new Extras();
        }
        return extras;
    }

    /** Does any have {@code immuneTo}? */
    boolean hasImmunities() {
        return extras != null && extras.immunities > 0;
    }

    /** Null while no effect depends on the entity's tags, or on it as a source. */
    @Nullable
    TagReactions reactions() {
        return extras == null ? null : extras.reactions;
    }

    /** Null until an effect reacts to hits, adjusts others or is exclusive. */
    @Nullable
    Influences influences() {
        return extras == null ? null : extras.influences;
    }

    private @Nullable EffectIndex indexIfAny() {
        return extras == null ? null : extras.index;
    }

    private @Nullable EffectIndex index() {
        if (size > EffectIndex.FROM && indexIfAny() == null) {
            extras().index = new EffectIndex(entity.world().registry().tags().setOf(List.of()), active());
        }
        return indexIfAny();
    }

    /** @param strength counts only in an exclusive group */
    void add(ActiveEffect added, double strength) {
        added.newer = null;
        if (oldest == null) {
            oldest = added;
        } else {
            added.older = Objects.requireNonNull(oldest.older);
            added.older.newer = added;
        }
        oldest.older = added;
        count(added, 1);
        if (added.plan.reactive) {
            ownReactions().add(added);
        }
        if (extras != null && extras.index != null) {
            extras.index.add(added);
        }
        if (added.plan.influential) {
            Extras own = extras();
            own.influences = own.influences == null ? new Influences() : own.influences;
            own.influences.add(added, strength);
        }
        linkToSource(added);
    }

    void forget(ActiveEffect ended) {
        if (ended.equals(oldest)) {
            oldest = ended.newer;
        } else {
            Objects.requireNonNull(ended.older).newer = ended.newer;
        }
        ActiveEffect after = ended.newer != null ? ended.newer : oldest;
        if (after != null) {
            after.older = ended.older;
        }
        ended.older = null;
        ended.newer = null;
        count(ended, -1);
        if (extras != null) {
            forgetIn(extras, ended);
        }
        unlinkFromSource(ended);
    }

    private void forgetIn(Extras own, ActiveEffect ended) {
        if (own.reactions != null && ended.plan.reactive) {
            own.reactions.remove(ended);
            own.reactions = own.reactions.isEmpty() ? null : own.reactions;
        }
        if (own.index != null) {
            own.index.remove(ended);
            own.index = size < EffectIndex.FROM / 2 ? null : own.index;
        }
        if (own.influences != null && ended.plan.influential) {
            own.influences.remove(ended);
        }
    }

    private void count(ActiveEffect effect, int change) {
        changed();
        size += change;
        system.activeEffects += change;
        if (effect.plan.effect.immuneTo != null) {
            extras().immunities += change;
        }
        if (!effect.plan.effect.abilities.isEmpty()) {
            extras().granters += change;
        }
    }

    /** The new spec may have another source, and other additions. */
    void replaceSpec(ActiveEffect active, Plan plan, Spec spec) {
        changed();
        if (spec.source.equals(active.source()) && plan.equals(active.plan)) {
            active.setSpec(plan, spec);
            return;
        }
        unlinkFromSource(active);
        EffectIndex index = indexIfAny();
        if (index != null) {
            index.remove(active);
        }
        active.setSpec(plan, spec);
        EffectModifiers.replacePlan(active, plan);
        if (index != null) {
            index.add(active);
        }
        linkToSource(active);
    }

    /** It has just been inhibited, or has just resumed. */
    void toggled(ActiveEffect active) {
        changed();
        EffectIndex index = indexIfAny();
        if (index != null) {
            index.toggled(active);
        }
    }

    /** Tells a server, if there is one, that something a client may see has changed. */
    void changed() {
        if (entity.world().parts().isObserved()) {
            system.slot().changed(entity);
        }
    }

    boolean hasEffectsWaitingToToggle() {
        TagReactions reactions = reactions();
        return reactions != null && reactions.hasWaiting();
    }

    private TagReactions ownReactions() {
        Extras own = extras();
        if (own.reactions == null) {
            own.reactions = new TagReactions(entity, system.lifecycle);
        }
        return own.reactions;
    }

    private void linkToSource(ActiveEffect effect) {
        if (effect.plan.effect.endsWithSource != null
                && effect.source().exists()
                && entity.world().isAuthority()) {
            system.of(effect.source()).ownReactions().sustain(effect);
        }
    }

    private void unlinkFromSource(ActiveEffect effect) {
        TagReactions ofSource = effect.plan.effect.endsWithSource == null
                ? null
                : system.of(effect.source()).reactions();
        if (ofSource != null) {
            ofSource.stopSustaining(effect);
        }
    }

    void clear() {
        Influences influences = influences();
        for (ActiveEffect each = oldest; each != null; ) {
            ActiveEffect next = each.newer;
            if (influences != null) {
                influences.remove(each);
            }
            each.kill();
            each = next;
        }
        system.activeEffects -= size;
        oldest = null;
        size = 0;
        extras = null;
    }
}
