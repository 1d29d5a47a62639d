package dev.cantrip.world.disabling;

import dev.cantrip.store.Data;
import dev.cantrip.world.Entity;
import dev.cantrip.world.StateReader;
import dev.cantrip.world.StateWriter;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;

/**
 * What disabled plugins have set aside of the state of the game, the world and the players.
 *
 * <p>That state may be plain data, in which only the plugin's own code knows which numbers are entities. So while any of it is
 * aside, the entities of that time keep their ids, even when they are destroyed.
 */
public final class WorldAside {
    public static final String FIELD = "disabled";

    private static final List<String> FIELDS = List.of("since", "version", "ids", "players", "world");

    /** By the plugin's id. */
    private Data aside = new Data();

    /** The entities with the ids from 1 up. */
    private List<Entity> numbered = List.of();

    /** A writer that gives those entities the ids that they had. */
    public StateWriter writer(Collection<Entity> living) {
        return new StateWriter(
                numbered.isEmpty()
                        ? living
                        : Stream.concat(numbered.stream(), living.stream()).toList());
    }

    public Data write() {
        return aside;
    }

    /** Call it once the entities have been read. */
    public void read(Data stored, StateReader reader) {
        long ids = 0;
        for (int i = 0; i < stored.size(); i++) {
            ids = Math.max(
                    ids, reader.only(stored.child(stored.key(i)), FIELDS).whole("ids", 0, reader.entities.size()));
        }
        List<Entity> entities = new ArrayList<>();
        for (long id = 1; id <= ids; id++) {
            entities.add(reader.entity(new Data(1).put("id", id), "id"));
        }
        aside = stored;
        numbered = entities;
    }

    /** Only the state of the game and of the players outlasts a reset. */
    public void worldReset() {
        aside = Records.mapped(
                aside,
                (id, kept) -> Records.with(
                        (Data) kept, "world", ((Data) kept).child("world").without("worldSubsystems")));
    }
}
