package dev.cantrip.effect;

import dev.cantrip.tag.TagQuery;
import dev.cantrip.world.Calls;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Params;
import dev.cantrip.world.View;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One entity's effects: {@code Effects.of(goblin).apply(fireball, hero)}. */
public final class Effects {
    final Entity entity;
    final EffectSystem system;
    /** The ends of a list that is linked through the effects, so that any of them leaves it at once. */
    @Nullable
    ActiveEffect oldest;

    private @Nullable ActiveEffect newest;

    int size;
    /** Those that have {@code immuneTo}, and those that react to tags, oldest first. Null while there are none. */
    @Nullable
    Set<ActiveEffect> immunities;

    @Nullable
    Set<ActiveEffect> reactive;

    /** Made once there are too many to search. */
    private @Nullable StackIndex stacked;

    /** Effects anywhere that end with this entity as their source, by age. */
    private @Nullable TreeMap<Long, ActiveEffect> sustained;

    Effects(Entity entity, EffectSystem system) {
        this.entity = entity;
        this.system = system;
    }

    public static Effects of(Entity entity) {
        Effects effects = entity.part(Effects.class);
        return effects != null ? effects : EffectSystem.of(entity.world()).of(entity);
    }

    /** The oldest instance on whatever the view shows, or the oldest from that source, as a rule reads it. */
    public static Optional<EffectView> find(View view, String effect, @Nullable View source) {
        return of(view.entity())
                .find(effect, source)
                .map(found -> view instanceof Party party ? party.view(found) : found);
    }

    public Applied apply(Spec spec) {
        entity.world().checkOwn(spec.source);
        Plan plan = system.plan(spec.effect());
        boolean current = spec.rule.equals(plan.effect) && spec.tags.equals(plan.tags);
        return apply(plan, current ? spec : spec.under(plan, spec.given));
    }

    public Applied apply(String effect, SpecOptions options) {
        return apply(system.plan(effect), options);
    }

    public Applied apply(String effect) {
        return apply(effect, SpecOptions.DEFAULT);
    }

    /** The definition stands for its name: after a reload, the new one is applied. */
    public Applied apply(Effect effect, SpecOptions options) {
        return apply(system.plan(effect), options);
    }

    public Applied apply(Effect effect, Entity source) {
        entity.world().checkOwn(source);
        Plan plan = system.plan(effect);
        return apply(plan, plan.spec(source, 1, Params.none(), 1));
    }

    public Applied apply(Effect effect) {
        return apply(effect, entity);
    }

    private Applied apply(Plan plan, SpecOptions options) {
        Entity source = options.source();
        entity.world().checkOwn(source);
        return apply(plan, plan.spec(source == null ? entity : source, options));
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
        return Optional.ofNullable(oldest(system.plan(effect).effect.name(), source == null ? null : source.entity()));
    }

    /** Ends every instance of it, and returns how many that was. */
    public int remove(String effect) {
        Plan plan = system.plan(effect);
        return remove(each -> each.plan.equals(plan));
    }

    /** Ends those whose tags and grants, together, match. Returns how many that was. */
    public int remove(TagQuery query) {
        entity.world().registry().tags().check(query);
        return remove(each -> query.matches(each.plan.tagsAndGrants));
    }

    private int remove(Predicate<ActiveEffect> which) {
        Calls calls = entity.world().calls();
        if (!entity.isChangeable() || !calls.enter("")) {
            return 0;
        }
        try {
            return endAll(which);
        } finally {
            calls.leave();
        }
    }

    int endAll(Predicate<ActiveEffect> which) {
        return system.lifecycle.removeTogether(matching(which));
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

    @Nullable
    ActiveEffect oldest(String effect, @Nullable Entity source) {
        for (ActiveEffect each = oldest; each != null; each = each.newer) {
            if (each.effect().equals(effect) && (source == null || source.equals(each.source()))) {
                return each;
            }
        }
        return null;
    }

    /** The instance that an application from this source would stack onto. */
    @Nullable
    ActiveEffect stackFor(Plan plan, Stacking stacking, Entity source) {
        if (stacked == null && size > StackIndex.FROM) {
            stacked = new StackIndex(active());
        }
        return stacked != null
                ? stacked.find(plan, source)
                : oldest(plan.effect.name(), stacking.perSource() ? source : null);
    }

    void add(ActiveEffect added) {
        added.older = newest;
        added.newer = null;
        if (newest == null) {
            oldest = added;
        } else {
            newest.newer = added;
        }
        newest = added;
        size++;
        if (added.plan.effect.immuneTo != null) {
            immunities = with(immunities, added);
        }
        if (added.plan.reactive) {
            reactive = with(reactive, added);
        }
        if (stacked != null) {
            stacked.add(added);
        }
        linkToSource(added);
    }

    void forget(ActiveEffect ended) {
        if (ended.older == null) {
            oldest = ended.newer;
        } else {
            ended.older.newer = ended.newer;
        }
        if (ended.newer == null) {
            newest = ended.older;
        } else {
            ended.newer.older = ended.older;
        }
        ended.older = null;
        ended.newer = null;
        size--;
        immunities = without(immunities, ended);
        reactive = without(reactive, ended);
        if (stacked != null) {
            stacked.remove(ended);
        }
        unlinkFromSource(ended);
    }

    private static Set<ActiveEffect> with(@Nullable Set<ActiveEffect> set, ActiveEffect effect) {
        Set<ActiveEffect> more = set == null ? new LinkedHashSet<>() : set;
        more.add(effect);
        return more;
    }

    private static @Nullable Set<ActiveEffect> without(@Nullable Set<ActiveEffect> set, ActiveEffect effect) {
        return set != null && set.remove(effect) && set.isEmpty() ? null : set;
    }

    void linkToSource(ActiveEffect effect) {
        if (effect.plan.effect.endsWithSource != null && effect.source().exists()) {
            Effects source = system.of(effect.source());
            source.sustained = source.sustained == null ? new TreeMap<>() : source.sustained;
            source.sustained.put(effect.age, effect);
        }
    }

    void unlinkFromSource(ActiveEffect effect) {
        Map<Long, ActiveEffect> links =
                effect.plan.effect.endsWithSource == null ? null : system.of(effect.source()).sustained;
        if (links != null) {
            links.remove(effect.age);
        }
    }

    /** Ends the effects, anywhere, that have lost this entity as their source. */
    void endSustained() {
        if (sustained != null && !sustained.isEmpty()) {
            system.lifecycle.removeTogether(sustained.values().stream()
                    .filter(each -> !each.ending && each.hasLostItsSource())
                    .toList());
        }
    }

    void clear() {
        active().forEach(ActiveEffect::kill);
        oldest = null;
        newest = null;
        size = 0;
        immunities = null;
        reactive = null;
        stacked = null;
        sustained = null;
    }
}
