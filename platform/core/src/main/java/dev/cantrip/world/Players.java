package dev.cantrip.world;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Internal;
import dev.cantrip.error.Names;
import dev.cantrip.store.Data;
import dev.cantrip.world.calls.CallStack;
import dev.cantrip.world.calls.Channel;
import dev.cantrip.world.saving.FeatureStates;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The players in a world, in the order they joined. */
public final class Players {
    private static final List<String> FIELDS = List.of("name", "client", "entity", "subsystems");

    private final World world;
    private final Channel<PlayerEvent> events;

    @Internal
    public final Map<String, Player> byName = new LinkedHashMap<>();

    Players(World world, Channel<PlayerEvent> events) {
        this.world = world;
        this.events = events;
    }

    /** Names are unique among those present. */
    public Player add(String name) {
        return add(name, false);
    }

    /** For a server: adds the player of a client that has connected. */
    @Internal
    public Player addClient(String name) {
        return add(name, true);
    }

    /** For a server: the players of clients that were connected when a snapshot or a save was made, and are not now. */
    @Internal
    public List<Player> absentClients() {
        return byName.values().stream()
                .filter(player -> player.client && !player.connected)
                .toList();
    }

    private Player add(String name, boolean client) {
        if (byName.containsKey(Names.check("a player", name))) {
            throw new CantripException("There is a player named " + Names.quote(name) + " already.").about(name);
        }
        CallStack calls = world.callStack();
        if (!calls.enter("")) {
            throw calls.cutOffMistake();
        }
        Player player = new Player(world, name);
        player.client = client;
        player.connected = client;
        try {
            try {
                world.parts().createMissing(player);
            } catch (CantripException e) {
                world.parts().dispose(player);
                throw e;
            }
            byName.put(name, player);
            world.frames().wakeIfNeeded();
            announce(player, PlayerEvent.Change.JOINED);
        } finally {
            calls.leave();
        }
        return player;
    }

    public List<Player> all() {
        return List.copyOf(byName.values());
    }

    public Optional<Player> named(String name) {
        return Optional.ofNullable(byName.get(name));
    }

    /** The player that possesses it. */
    public Optional<Player> of(@Nullable Entity entity) {
        return byName.values().stream()
                .filter(player -> entity != null && entity.exists() && entity.equals(player.entity))
                .findFirst();
    }

    void forget(Player player) {
        byName.remove(player.name());
        announce(player, PlayerEvent.Change.LEFT);
    }

    /** Its listeners may export and import entities, which is how rules store a player who leaves. */
    private void announce(Player player, PlayerEvent.Change change) {
        world.callStack().runAtRest(() -> events.emit(new PlayerEvent(player, change)));
    }

    @Internal
    public List<Data> write(StateWriter writer) {
        List<Data> all = new ArrayList<>();
        for (Player player : byName.values()) {
            Data data = new Data().handle(player).put("name", player.name()).putFlag("client", player.client);
            player.entity().ifPresent(entity -> data.put("entity", writer.id(entity)));
            all.add(data.putAny("subsystems", FeatureStates.write(world.parts().ofPlayers(), player, writer)));
        }
        return all;
    }

    @Internal
    public void read(List<Data> all, StateReader reader) {
        List<Player> kept = all.stream()
                .map(data -> reader.handle(data, Player.class))
                .filter(Objects::nonNull)
                .toList();
        dropAllBut(kept);
        for (Data data : all) {
            String name = Names.check("a player", reader.only(data, FIELDS).text("name"));
            Player player =
                    Objects.requireNonNullElseGet(reader.handle(data, Player.class), () -> new Player(world, name));
            reader.at(data.origin(), name);
            try {
                if (byName.putIfAbsent(name, player) != null) {
                    throw new CantripException("another player has that name too.");
                }
                player.present = true;
                player.client = data.flag("client");
                player.entity = data.has("entity") ? reader.entity(data, "entity") : null;
                world.parts().createMissing(player);
                FeatureStates.read(world.parts().ofPlayers(), player, name, data.child(FeatureStates.FIELD), reader);
            } catch (CantripException e) {
                throw e.at(data.origin()).within("player " + Names.quote(name));
            }
        }
    }

    /** Removes every player without telling listeners. Those that are kept are about to be read again. */
    @Internal
    public void dropAllBut(List<Player> kept) {
        for (Player player : all()) {
            player.present = false;
            player.entity = null;
            if (!kept.contains(player)) {
                world.parts().dispose(player);
            }
        }
        byName.clear();
    }
}
