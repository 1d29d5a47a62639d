package dev.cantrip.net.client;

import dev.cantrip.net.schema.Schema;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Player;
import dev.cantrip.world.World;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** All that the server has told a client, without predictions. */
final class ServerState {
    /** By id. */
    final Map<Long, Received<Entity>> entities = new LinkedHashMap<>();

    Map<String, Received<Player>> players = Map.of();
    Received<World> world;

    /** The entity that the client's player possesses. */
    @Nullable
    Entity own;

    boolean effectsVisibleToAll;

    ServerState(World of, Schema schema) {
        world = new Received<>(of, schema.world);
    }

    @Nullable
    Received<Entity> ownRecord() {
        return own == null ? null : entities.get(own.age());
    }
}
