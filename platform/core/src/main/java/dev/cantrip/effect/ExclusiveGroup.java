package dev.cantrip.effect;

import dev.cantrip.error.Numbers;
import dev.cantrip.tag.Tag;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** One entity's instances in one exclusive group. */
final class ExclusiveGroup {
    private static final Comparator<ActiveEffect> BEST_FIRST = Comparator.comparing(ExclusiveGroup::standsAside)
            .thenComparingDouble(each -> -each.strength())
            .thenComparing(ActiveEffect.OLDEST_FIRST);

    /** An instance's place in a group. */
    static final class Rank {
        final ExclusiveGroup group;
        double strength;

        private Rank(ExclusiveGroup group, double strength) {
            this.group = group;
            this.strength = strength;
        }
    }

    private final Tag tag;
    private final NavigableSet<ActiveEffect> members = new TreeSet<>(BEST_FIRST);

    /** At most one, except just after a reload has formed the group. */
    private final Set<ActiveEffect> inForce = new LinkedHashSet<>();

    ExclusiveGroup(Tag tag) {
        this.tag = tag;
    }

    private static boolean standsAside(ActiveEffect active) {
        return active.is(Status.SUPPRESSED | Status.ENDING);
    }

    void add(ActiveEffect active, double strength) {
        active.setRank(new Rank(this, strength));
        members.add(active);
        if (!active.inhibited()) {
            inForce.add(active);
        }
    }

    void remove(ActiveEffect active) {
        members.remove(active);
        inForce.remove(active);
    }

    /** Changes what a member is ranked by. */
    void rerank(ActiveEffect active, Runnable change) {
        boolean member = members.remove(active);
        change.run();
        if (member) {
            members.add(active);
        }
    }

    void setStrength(ActiveEffect active, double strength) {
        rerank(active, () -> Objects.requireNonNull(active.rank()).strength = strength);
    }

    List<ActiveEffect> members() {
        return List.copyOf(members);
    }

    /**
     * Puts the strongest in force and inhibits the others. Only their modifiers are swapped, and nothing is settled or told.
     *
     * @return those that changed, the one now in force first
     */
    List<ActiveEffect> elect() {
        if (inForce.stream().anyMatch(each -> each.is(Status.ENDING))) {
            // Its successor takes over as it ends.
            return List.of();
        }
        ActiveEffect best = members.isEmpty() || standsAside(members.first()) ? null : members.first();
        List<ActiveEffect> changed = new ArrayList<>();
        if (best != null && best.inhibited()) {
            changed.add(best);
        }
        inForce.stream().filter(each -> !each.equals(best)).forEach(changed::add);
        inForce.clear();
        Optional.ofNullable(best).ifPresent(inForce::add);
        for (ActiveEffect each : changed) {
            each.set(Status.INHIBITED, !each.inhibited());
            each.owner.toggled(each);
            each.set(Status.MODIFIERS_GIVEN, each.isLive());
            EffectModifiers.update(each);
        }
        return changed;
    }

    /** {@code Ward from hero is stronger in Aura (5 against 3)}. */
    String whyOutranked(ActiveEffect active) {
        ActiveEffect best = inForce.stream().findFirst().orElse(active);
        String strengths = Numbers.format(best.strength()) + " against " + Numbers.format(active.strength());
        return best.effect() + " from " + best.source()
                + (best.strength() > active.strength() ? " is stronger" : " is as strong, and older,") + " in " + tag
                + " ("
                + strengths + ")";
    }
}
