package dev.cantrip.lab.worker;

import dev.cantrip.effect.ActiveEffect;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Follows which lasting effects are in force on whom, when several copies of one may overlap. */
final class Presence {
    private record Holding(String entity, String effect) {}

    private final Map<Holding, Set<ActiveEffect>> inForce = new HashMap<>();

    /** Notes a change to an active effect, and tells whether it or another copy is now in force on that holder. */
    boolean isInForceAfter(String holder, ActiveEffect changed) {
        Set<ActiveEffect> copies =
                inForce.computeIfAbsent(new Holding(holder, changed.effect()), key -> new HashSet<>());
        if (changed.hasEnded() || changed.inhibited()) {
            copies.remove(changed);
        } else {
            copies.add(changed);
        }
        return !copies.isEmpty();
    }

    void clear() {
        inForce.clear();
    }
}
