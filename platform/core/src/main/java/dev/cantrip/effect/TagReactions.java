package dev.cantrip.effect;

import dev.cantrip.tag.TagQuery;
import dev.cantrip.tag.index.TagWatch;
import dev.cantrip.world.Entity;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The effects that one entity's tags end or inhibit: its own, and those anywhere that end with it as their source.
 *
 * <p>Each reaction can change the tags again, and so start another round inside this one. All that must react to one change
 * are marked before the first does, and an inner round leaves those alone. So they stand side by side, and only what one
 * of them sets off is a level deeper.
 */
final class TagReactions {
    private final Entity entity;
    private final Lifecycle lifecycle;
    private @Nullable TagWatch<ActiveEffect> removable;
    private @Nullable TagWatch<ActiveEffect> inhibitable;
    private @Nullable TagWatch<ActiveEffect> sustained;

    /** How many are marked to be inhibited or to resume, and have yet to. */
    private int waiting;

    TagReactions(Entity entity, Lifecycle lifecycle) {
        this.entity = entity;
        this.lifecycle = lifecycle;
    }

    /** One of the entity's own. */
    void add(ActiveEffect active) {
        if (active.plan.effect.removedWhen != null) {
            removable = with(removable, active, effect -> effect.removedWhen);
        }
        if (active.plan.effect.activeWhile != null) {
            inhibitable = with(inhibitable, active, effect -> effect.activeWhile);
        }
    }

    void remove(ActiveEffect active) {
        removable = without(removable, active);
        inhibitable = without(inhibitable, active);
    }

    /** One that ends with the entity as its source. */
    void sustain(ActiveEffect active) {
        sustained = with(sustained, active, effect -> effect.endsWithSource);
    }

    void stopSustaining(ActiveEffect active) {
        sustained = without(sustained, active);
    }

    boolean isEmpty() {
        return removable == null && inhibitable == null && sustained == null && waiting == 0;
    }

    boolean hasWaiting() {
        return waiting > 0;
    }

    void react() {
        end(removable, ActiveEffect::isRemovedByTags);
        end(sustained, ActiveEffect::hasLostItsSource);
        if (inhibitable != null) {
            toggleTogether(inhibitable.due(entity.tagCounts(), each -> !each.is(Status.TOGGLING) && each.mustToggle()));
        }
    }

    void entityDestroyed() {
        if (sustained != null) {
            lifecycle.removeTogether(sustained.all().stream()
                    .filter(each -> !each.is(Status.ENDING))
                    .toList());
        }
    }

    private void end(@Nullable TagWatch<ActiveEffect> watch, Predicate<ActiveEffect> isOver) {
        if (watch != null) {
            lifecycle.removeTogether(
                    watch.due(entity.tagCounts(), each -> !each.is(Status.ENDING) && isOver.test(each)));
        }
    }

    private void toggleTogether(List<ActiveEffect> oldestFirst) {
        oldestFirst.forEach(each -> each.set(Status.TOGGLING, true));
        waiting += oldestFirst.size();
        int next = 0;
        try {
            while (next < oldestFirst.size()) {
                toggle(unmark(oldestFirst.get(next++)));
            }
        } finally {
            // A stop can cut the round short.
            oldestFirst.subList(next, oldestFirst.size()).forEach(this::unmark);
        }
    }

    /** The next round tests it again, since its turn may be cut off. */
    private ActiveEffect unmark(ActiveEffect active) {
        active.set(Status.TOGGLING, false);
        waiting--;
        if (inhibitable != null) {
            inhibitable.askAgain(active);
        }
        return active;
    }

    private void toggle(ActiveEffect active) {
        if (active.mustToggle()) {
            entity.world().callStack().run(active, () -> lifecycle.toggle(active));
        }
    }

    private TagWatch<ActiveEffect> with(
            @Nullable TagWatch<ActiveEffect> watch, ActiveEffect active, Function<Effect, @Nullable TagQuery> query) {
        TagWatch<ActiveEffect> more = watch != null
                ? watch
                : new TagWatch<>(
                        entity.world().registry().tags(),
                        each -> Objects.requireNonNull(query.apply(each.plan.effect)),
                        ActiveEffect.OLDEST_FIRST);
        more.add(active);
        return more;
    }

    private static @Nullable TagWatch<ActiveEffect> without(
            @Nullable TagWatch<ActiveEffect> watch, ActiveEffect active) {
        if (watch != null) {
            watch.remove(active);
        }
        return watch == null || watch.isEmpty() ? null : watch;
    }
}
