package dev.cantrip.effect;

import dev.cantrip.world.Entity;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds what an application stacks onto, among an entity's many effects. */
final class StackIndex {
    /** Up to this many effects are searched instead. */
    static final int FROM = 16;

    private record Key(Plan plan, @Nullable Entity source) {}

    /** Oldest first. There is more than one only if a reload made the effect stack. */
    private final Map<Key, ArrayDeque<ActiveEffect>> instances = new HashMap<>();

    StackIndex(List<ActiveEffect> oldestFirst) {
        oldestFirst.forEach(this::add);
    }

    void add(ActiveEffect effect) {
        if (effect.plan.effect.stacking != null) {
            instances
                    .computeIfAbsent(key(effect.plan, effect.source()), key -> new ArrayDeque<>(1))
                    .add(effect);
        }
    }

    void remove(ActiveEffect effect) {
        instances.computeIfPresent(
                key(effect.plan, effect.source()), (key, same) -> same.remove(effect) && same.isEmpty() ? null : same);
    }

    @Nullable
    ActiveEffect find(Plan plan, Entity source) {
        ArrayDeque<ActiveEffect> same = instances.get(key(plan, source));
        return same == null ? null : same.peek();
    }

    private static Key key(Plan plan, Entity source) {
        Stacking stacking = plan.effect.stacking;
        return new Key(plan, stacking != null && stacking.perSource() ? source : null);
    }
}
