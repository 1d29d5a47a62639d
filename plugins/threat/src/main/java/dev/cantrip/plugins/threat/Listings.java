package dev.cantrip.plugins.threat;

import dev.cantrip.feature.state.StateKey;
import dev.cantrip.world.Entity;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Set;

/** The tables that one entity is in, so that destroying it need not search them all. It follows from the tables, and is not stored. */
final class Listings {
    static final StateKey<Entity, Listings> KEY = StateKey.perEntity("threatListings", Listings.class, Listings::new);

    private final Entity listed;
    private final Set<Entity> owners = new HashSet<>();

    private Listings(Entity listed) {
        this.listed = listed;
    }

    void add(Entity owner) {
        owners.add(owner);
    }

    void remove(Entity owner) {
        owners.remove(owner);
    }

    /** In order of name, which is the same in a world that was saved and opened. */
    void leaveEveryTable() {
        for (Entity owner :
                owners.stream().sorted(Comparator.comparing(Entity::name)).toList()) {
            ThreatTable.KEY.change(owner, () -> ThreatTable.KEY.of(owner).remove(listed));
        }
    }

    void clear() {
        owners.clear();
    }
}
