package dev.cantrip.effect;

import dev.cantrip.tag.Tag;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Those of one entity's effects that react to hits, adjust other effects or compete with them. */
final class Influences {
    private final Set<ActiveEffect> reacting = new TreeSet<>(ActiveEffect.OLDEST_FIRST);
    private final Set<ActiveEffect> adjusting = new TreeSet<>(ActiveEffect.OLDEST_FIRST);
    private final Map<Tag, ExclusiveGroup> groups = new HashMap<>();

    void add(ActiveEffect active, double strength) {
        if (!active.plan.reactions.isEmpty()) {
            reacting.add(active);
            active.owner.system.reactingEffects++;
        }
        if (!active.plan.effect.adjusts.isEmpty()) {
            adjusting.add(active);
            active.owner.system.adjustingEffects++;
        }
        // A client is told which are inhibited.
        if (active.plan.group != null && active.target().world().isAuthority()) {
            groups.computeIfAbsent(active.plan.group, ExclusiveGroup::new).add(active, strength);
        }
    }

    void remove(ActiveEffect active) {
        active.owner.system.reactingEffects -= reacting.remove(active) ? 1 : 0;
        active.owner.system.adjustingEffects -= adjusting.remove(active) ? 1 : 0;
        if (active.rank() != null) {
            active.rank().group.remove(active);
        }
    }

    /** Those in force now, oldest first. */
    List<ActiveEffect> reacting() {
        return inForce(reacting);
    }

    List<ActiveEffect> adjusting() {
        return inForce(adjusting);
    }

    private static List<ActiveEffect> inForce(Set<ActiveEffect> effects) {
        if (effects.isEmpty()) {
            return List.of();
        }
        List<ActiveEffect> live = new ArrayList<>(effects.size());
        for (ActiveEffect each : effects) {
            if (each.isLive()) {
                live.add(each);
            }
        }
        return live;
    }
}
