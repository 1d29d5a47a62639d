package dev.cantrip.net.client;

import dev.cantrip.clock.Flicks;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.net.schema.Schema;
import dev.cantrip.net.wire.Decoder;
import dev.cantrip.net.wire.Protocol;
import dev.cantrip.net.wire.Untrusted;
import dev.cantrip.world.CueEvent;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Event;
import dev.cantrip.world.Frames;
import dev.cantrip.world.Outcome;
import dev.cantrip.world.Player;
import dev.cantrip.world.Reason;
import dev.cantrip.world.StateReader;
import dev.cantrip.world.World;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One frame from the server, read and checked against what the client has. Making one changes nothing. */
final class IncomingFrame implements Decoder.Entities {
    /** The verdict on a request, and which of this frame's cues it can have caused. */
    record Answer(long request, Outcome outcome, int firstCue, int cues) {}

    boolean full;
    boolean effectsVisibleToAll;
    long time;
    double frameRate;
    final Set<Entity> destroyed = new LinkedHashSet<>();
    final List<Entity> spawned = new ArrayList<>();

    /** The last records of those that it destroys. */
    final List<Received<Entity>> ended = new ArrayList<>();

    /** The new records of the living entities that it changes, by id. */
    final Map<Long, Received<Entity>> entities = new LinkedHashMap<>();

    /** The records of all the players, and those of them that it changes. */
    final Map<String, Received<Player>> players;

    final Set<Received<Player>> changedPlayers = new LinkedHashSet<>();
    final Received<World> ofWorld;

    @Nullable
    Map<Player, Optional<Entity>> possessions;

    /** As it stands after this frame. */
    @Nullable
    Entity own;

    List<CueEvent> cues = List.of();
    List<Answer> answers = List.of();
    List<Event> events = List.of();

    private final World world;
    private final Schema schema;
    private final ServerState before;

    private IncomingFrame(Schema schema, ServerState before) {
        this.schema = schema;
        this.before = before;
        world = before.world.owner;
        ofWorld = before.world.next();
        players = new LinkedHashMap<>(before.players);
    }

    /** Throws a {@link CantripException} if the bytes are not a frame that could follow that state. */
    static IncomingFrame read(byte[] bytes, Schema schema, ServerState before, String player) {
        IncomingFrame frame = new IncomingFrame(schema, before);
        try {
            return Untrusted.read(frame.world, reader -> frame.read(new Decoder(bytes, frame), player, reader));
        } catch (CantripException e) {
            frame.players.values().stream()
                    .filter(each -> !before.players.containsKey(each.owner.name()))
                    .forEach(each -> frame.world.parts().dispose(each.owner));
            throw e;
        }
    }

    private IncomingFrame read(Decoder in, String player, StateReader reader) {
        Decoder personal = in.flag() ? in.block() : null;
        if (personal != null && in.flag()) {
            throw new CantripException("It has two personal parts.");
        }
        readShared(in, reader);
        in.finish();
        if (!players.containsKey(player) || (full && possessions == null)) {
            throw new CantripException("It leaves out this client's player.");
        }
        own = destroyed.contains(before.own) ? null : before.own;
        if (personal != null) {
            readPersonal(personal, player, reader);
            personal.finish();
        }
        for (Entity entity : destroyed) {
            Received<Entity> last = full
                    ? Objects.requireNonNull(before.entities.get(entity.age())).next()
                    : entity(entity.age());
            last.forgetWhatEnds();
            last.assemble(false, reader);
            ended.add(last);
        }
        entities.values().removeIf(each -> destroyed.contains(each.owner));
        entities.values().forEach(each -> each.assemble(each.owner.equals(own), reader));
        changedPlayers.forEach(each -> each.assemble(false, reader));
        ofWorld.assemble(false, reader);
        return this;
    }

    @Override
    public Entity withId(long id) {
        return record(id).owner;
    }

    @Override
    public Entity gone(String name) {
        return Untrusted.absentEntity(world, name, 0);
    }

    private Received<Entity> record(long id) {
        Received<Entity> record = entities.getOrDefault(id, full ? null : before.entities.get(id));
        if (record == null) {
            throw new CantripException("No entity has the id " + id + ".");
        }
        return record;
    }

    /** An entity's record, to be changed. */
    private Received<Entity> entity(long id) {
        Received<Entity> record = record(id);
        return entities.computeIfAbsent(id, key -> record.next());
    }

    /** A player's record, to be changed. */
    private Received<Player> player(String name) {
        Received<Player> record = players.get(name);
        if (record == null) {
            throw new CantripException("There is no player " + Names.quote(name) + ".");
        }
        if (!changedPlayers.contains(record)) {
            record = record.next();
            players.put(name, record);
            changedPlayers.add(record);
        }
        return record;
    }

    private void readShared(Decoder in, StateReader reader) {
        Protocol.Extent extent = in.choice(Protocol.Extent.values());
        full = extent != Protocol.Extent.CHANGES;
        effectsVisibleToAll = full ? extent == Protocol.Extent.FULL_WITH_EFFECTS : before.effectsVisibleToAll;
        time = in.whole(Flicks.LONGEST);
        frameRate = Frames.check(in.number());
        destroyed.addAll(in.list(() -> withId(in.id())));
        if (full) {
            before.entities.values().forEach(record -> destroyed.add(record.owner));
            before.players.keySet().forEach(name -> player(name).forgetAll());
            ofWorld.forgetAll();
        }
        readSpawned(in);
        for (int left = in.integer(Integer.MAX_VALUE); left > 0; left--) {
            entity(in.id()).read(in, false, effectsVisibleToAll, reader);
        }
        int sections = in.integer(Protocol.PLAYERS | Protocol.WORLD_STATE | Protocol.PLAYERS_STATE);
        if ((sections & Protocol.PLAYERS) != 0) {
            readPlayers(in);
        }
        if ((sections & Protocol.WORLD_STATE) != 0) {
            ofWorld.read(in, false, effectsVisibleToAll, reader);
        }
        for (int left = (sections & Protocol.PLAYERS_STATE) == 0 ? 0 : in.integer(players.size()); left > 0; left--) {
            player(in.text()).read(in, false, effectsVisibleToAll, reader);
        }
        cues = in.list(() ->
                new CueEvent(in.entity(), world.registry().tags().get(in.text()), in.choice(CueEvent.Change.values())));
    }

    private void readSpawned(Decoder in) {
        Set<String> names = new HashSet<>();
        int room = world.game().limits().entities() - before.entities.size() + destroyed.size();
        for (int left = in.integer(Math.max(0, room)); left > 0; left--) {
            long id = in.id();
            String name = in.text();
            Received<Entity> known = full ? before.entities.get(id) : null;
            if (known != null && known.owner.name().equals(name) && !entities.containsKey(id) && names.add(name)) {
                // A client that comes back goes on with the entities that it had.
                Received<Entity> kept = known.next();
                kept.forgetAll();
                entities.put(id, kept);
                destroyed.remove(kept.owner);
                continue;
            }
            Entity entity = Untrusted.absentEntity(world, name, id);
            if (id == 0
                    || (!full && before.entities.containsKey(id))
                    || entities.put(id, new Received<>(entity, schema.entities)) != null
                    || !names.add(entity.name())
                    || world.entity(entity.name())
                            .filter(other -> !destroyed.contains(other))
                            .isPresent()) {
                throw new CantripException(
                        "It spawns " + Names.quote(entity.name()) + " with another entity's name or id.");
            }
            spawned.add(entity);
        }
    }

    private void readPlayers(Decoder in) {
        Map<Player, Optional<Entity>> all = new LinkedHashMap<>();
        for (int left = in.integer(Integer.MAX_VALUE); left > 0; left--) {
            String name = Names.check("a player", in.text());
            Player player =
                    players.computeIfAbsent(name, key -> new Received<>(new Player(world, key), schema.players)).owner;
            all.put(player, Optional.ofNullable(in.entityOrNull()));
            if (in.flag()) {
                player(name).forgetAll();
            }
        }
        players.values().removeIf(each -> !all.containsKey(each.owner));
        changedPlayers.removeIf(each -> !all.containsKey(each.owner));
        possessions = all;
    }

    private void readPersonal(Decoder in, String player, StateReader reader) {
        long id = in.id();
        Entity entity = id == 0 ? null : entity(id).owner;
        if (entity != null && destroyed.contains(entity)) {
            throw new CantripException("It gives the player an entity that it destroys.");
        }
        if (own != null && !own.equals(entity)) {
            entity(own.age()).forgetPersonal();
        }
        own = entity;
        int sections = in.integer(Protocol.OWN_ENTITY | Protocol.OWN_PLAYER);
        if ((sections & Protocol.OWN_ENTITY) != 0) {
            entity(id).read(in, true, effectsVisibleToAll, reader);
        }
        if ((sections & Protocol.OWN_PLAYER) != 0) {
            player(player).read(in, true, effectsVisibleToAll, reader);
        }
        answers = in.list(() -> readAnswer(in, reader));
        events = in.list(() -> (Event)
                schema.events.get(in.integer(schema.events.size() - 1)).wire().readPresent(in, reader));
    }

    @SuppressWarnings("unchecked") // That is what the codec of reasons gives.
    private Answer readAnswer(Decoder in, StateReader reader) {
        long request = in.id();
        boolean ok = in.flag();
        int firstCue = in.integer(Integer.MAX_VALUE / 2);
        int count = in.integer(Integer.MAX_VALUE / 2);
        List<Reason> reasons = (List<Reason>) schema.reasons.readPresent(in, reader);
        return new Answer(request, ok ? Outcome.OK : Outcome.refused(reasons), firstCue, count);
    }
}
