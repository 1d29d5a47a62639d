package dev.cantrip.effect;

import dev.cantrip.tag.Tag;
import dev.cantrip.tag.TagQuery;
import dev.cantrip.tag.TagSet;
import dev.cantrip.tag.index.ByTag;
import dev.cantrip.world.Entity;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds effects among an entity's many. The instances of one effect are kept together, and filed under the tags that their
 * definition names, so a search visits only the definitions that could match, and each once. Lists come oldest first.
 */
final class EffectIndex {
    /** Up to this many effects are searched instead. */
    static final int FROM = 16;

    /** The instances of one effect that have the same tags. */
    private static final class Instances {
        final Plan plan;
        final NavigableSet<ActiveEffect> all = new TreeSet<>(ActiveEffect.OLDEST_FIRST);
        final Map<Entity, NavigableSet<ActiveEffect>> bySource = new HashMap<>();
        int uninhibited;

        Instances(Plan plan) {
            this.plan = plan;
        }

        Stream<ActiveEffect> firstLive(boolean newest) {
            Set<ActiveEffect> inOrder = newest ? all.descendingSet() : all;
            return uninhibited == 0
                    ? Stream.empty()
                    : inOrder.stream().filter(ActiveEffect::isLive).findFirst().stream();
        }
    }

    private final TagSet noTags;
    /** By effect, and then by tags, since an application can add some. */
    private final Map<Effect, Map<List<Tag>, Instances>> byEffect = new HashMap<>();

    /** Under their tags and grants, and the ancestors of those. */
    private final ByTag<Instances> described = new ByTag<>();

    private final ByTag<Instances> immunities = new ByTag<>();
    /** Immunities such as "not Blessing", which can match an effect that has no tag which they name. */
    private final Set<Instances> broadImmunities = new HashSet<>();

    private final ByTag<Instances> handlers = new ByTag<>();
    private final Map<String, Set<Instances>> byAbility = new HashMap<>();

    EffectIndex(TagSet noTags, List<ActiveEffect> effects) {
        this.noTags = noTags;
        effects.forEach(this::add);
    }

    void add(ActiveEffect effect) {
        Instances instances = byEffect.computeIfAbsent(effect.plan.effect, key -> new HashMap<>(2))
                .computeIfAbsent(effect.plan.tags.list(), key -> new Instances(effect.plan));
        if (instances.all.isEmpty()) {
            file(instances, true);
        }
        instances.all.add(effect);
        instances
                .bySource
                .computeIfAbsent(effect.source(), source -> new TreeSet<>(ActiveEffect.OLDEST_FIRST))
                .add(effect);
        instances.uninhibited += effect.inhibited() ? 0 : 1;
    }

    /** Its source, and whether it is inhibited, must be as they were when it was added. */
    void remove(ActiveEffect effect) {
        Instances instances = variantsOf(effect.plan).get(effect.plan.tags.list());
        if (instances == null || !instances.all.remove(effect)) {
            return;
        }
        instances.bySource.computeIfPresent(
                effect.source(), (source, same) -> same.remove(effect) && same.isEmpty() ? null : same);
        instances.uninhibited -= effect.inhibited() ? 0 : 1;
        if (instances.all.isEmpty()) {
            variantsOf(effect.plan).remove(effect.plan.tags.list());
            file(instances, false);
        }
    }

    /** It has just been inhibited, or has just resumed. */
    void toggled(ActiveEffect effect) {
        Objects.requireNonNull(variantsOf(effect.plan).get(effect.plan.tags.list())).uninhibited +=
                effect.inhibited() ? -1 : 1;
    }

    private void file(Instances instances, boolean in) {
        BiConsumer<ByTag<Instances>, Tag> underTag =
                in ? (byTag, tag) -> byTag.add(tag, instances) : (byTag, tag) -> byTag.remove(tag, instances);
        Consumer<Set<Instances>> among = in ? set -> set.add(instances) : set -> set.remove(instances);
        Effect effect = instances.plan.effect;
        withAncestors(instances.plan.tagsAndGrants.list(), tag -> underTag.accept(described, tag));
        if (effect.immuneTo != null && effect.immuneTo.matches(noTags)) {
            among.accept(broadImmunities);
        } else if (effect.immuneTo != null) {
            effect.immuneTo.forEachTag(tag -> underTag.accept(immunities, noTags.resolve(tag)));
        }
        effect.handlers.forEach(handler -> underTag.accept(handlers, noTags.resolve(handler.getKey())));
        effect.abilities.forEach(ability -> among.accept(byAbility.computeIfAbsent(ability, key -> new HashSet<>())));
    }

    /** The oldest instance, or the oldest from that source. */
    @Nullable
    ActiveEffect oldest(Plan plan, @Nullable Entity source) {
        ActiveEffect oldest = null;
        for (Instances instances : variantsOf(plan).values()) {
            NavigableSet<ActiveEffect> found = source == null ? instances.all : instances.bySource.get(source);
            if (found != null && (oldest == null || found.first().age < oldest.age)) {
                oldest = found.first();
            }
        }
        return oldest;
    }

    List<ActiveEffect> instancesOf(Plan plan) {
        return allOf(variantsOf(plan).values());
    }

    private Map<List<Tag>, Instances> variantsOf(Plan plan) {
        return byEffect.getOrDefault(plan.effect, Map.of());
    }

    /** Those whose plans pass a test, which holds only where their tags and grants match the query. */
    List<ActiveEffect> describedBy(TagQuery query, Predicate<Plan> test) {
        Set<Instances> candidates = new HashSet<>();
        if (query.matches(noTags)) {
            byEffect.values().forEach(variants -> candidates.addAll(variants.values()));
        } else {
            query.forEachTag(tag -> candidates.addAll(described.get(noTags.resolve(tag))));
        }
        candidates.removeIf(each -> !test.test(each.plan));
        return allOf(candidates);
    }

    /** The oldest live instance of each effect that gives immunity to that one. */
    List<ActiveEffect> immuneTo(Plan plan) {
        Set<Instances> candidates = new HashSet<>(broadImmunities);
        withAncestors(plan.tagsAndGrants.list(), tag -> candidates.addAll(immunities.get(tag)));
        return candidates.isEmpty()
                ? List.of()
                : candidates.stream()
                        .flatMap(each -> each.firstLive(false))
                        .filter(active -> active.isImmuneTo(plan))
                        .sorted(ActiveEffect.OLDEST_FIRST)
                        .toList();
    }

    /** Those with a handler for the event. */
    List<ActiveEffect> handling(Tag event) {
        Set<Instances> candidates = new HashSet<>();
        withAncestors(List.of(event), tag -> candidates.addAll(handlers.get(tag)));
        return allOf(candidates);
    }

    /** The newest live instance of each effect that grants the ability. */
    List<ActiveEffect> granting(String ability) {
        return byAbility.getOrDefault(ability, Set.of()).stream()
                .flatMap(each -> each.firstLive(true))
                .sorted(ActiveEffect.OLDEST_FIRST)
                .toList();
    }

    /** The oldest live instance of each effect that grants any ability. */
    List<ActiveEffect> grantingAny() {
        return byAbility.values().stream()
                .flatMap(Set::stream)
                .distinct()
                .flatMap(each -> each.firstLive(false))
                .sorted(ActiveEffect.OLDEST_FIRST)
                .toList();
    }

    private static List<ActiveEffect> allOf(Collection<Instances> found) {
        return found.isEmpty()
                ? List.of()
                : found.stream()
                        .flatMap(each -> each.all.stream())
                        .sorted(ActiveEffect.OLDEST_FIRST)
                        .toList();
    }

    private static void withAncestors(List<Tag> tags, Consumer<Tag> action) {
        for (Tag tag : tags) {
            for (Tag each = tag; each != null; each = each.parent()) {
                action.accept(each);
            }
        }
    }
}
