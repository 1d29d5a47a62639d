package dev.cantrip.net.server;

import dev.cantrip.error.CantripException;
import dev.cantrip.net.schema.Schema;
import dev.cantrip.net.wire.Encoder;
import dev.cantrip.net.wire.Protocol;
import dev.cantrip.world.CueEvent;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Player;
import dev.cantrip.world.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The part of each frame that is the same for every client. It is encoded once, and looks only at what is marked. */
final class SharedPart {
    private record Known(long id, LastSent<Entity> sent) {}

    /** A frame's sections, as they are gathered. */
    private final class Sections {
        final List<Known> spawned = new ArrayList<>();
        final List<Known> destroyed = new ArrayList<>();

        /** A client may still have the state of an earlier player of the same name. */
        final Set<Player> joined = new HashSet<>();

        final Encoder entities = new Encoder();
        final Encoder ofWorld = new Encoder();
        final Encoder ofPlayers = new Encoder();
        int entityCount;
        int playerCount;
        boolean withPlayers;

        void addEntity(long id, LastSent<Entity> sent, Marks marks) {
            if (sent.findChanges(marks, work)) {
                work.writeChanges(entities.whole(id));
                entityCount++;
            }
        }

        void addWorld(LastSent<World> sent, @Nullable Marks marks) {
            if (marks != null && sent.findChanges(marks, work)) {
                work.writeChanges(ofWorld);
            }
        }

        void addPlayer(LastSent<Player> sent, @Nullable Marks marks) {
            if (marks != null && sent.findChanges(marks, work)) {
                work.writeChanges(ofPlayers.text(sent.owner.name()));
                playerCount++;
            }
        }

        int optional() {
            return (withPlayers ? Protocol.PLAYERS : 0)
                    | (ofWorld.size() > 0 ? Protocol.WORLD_STATE : 0)
                    | (playerCount > 0 ? Protocol.PLAYERS_STATE : 0);
        }
    }

    final Workspace work;

    private final World world;
    private final Schema schema;
    private final LongSupplier ids;
    private final Map<Entity, Known> byEntity = new HashMap<>();

    /** Oldest first. */
    private final Map<Long, Known> byId = new LinkedHashMap<>();

    private final LastSent<World> ofWorld;
    private Map<Player, LastSent<Player>> ofPlayers = Map.of();

    /** Each player, and then the entity that it possesses or null. */
    private List<@Nullable Object> possessions = List.of();

    private double frameRate;

    SharedPart(World world, Schema schema, LongSupplier ids, Consumer<CantripException> failures) {
        this.world = world;
        this.schema = schema;
        this.ids = ids;
        work = new Workspace(new Encoder(entity -> entity.exists() ? id(entity) : 0), failures);
        ofWorld = new LastSent<>(world, schema.world, false);
    }

    /** 0 if it has not been sent. */
    long id(Entity entity) {
        Known known = byEntity.get(entity);
        return known == null ? 0 : known.id;
    }

    /** Null unless it is alive. */
    @Nullable
    Entity entity(long id) {
        Known known = byId.get(id);
        return known == null || !known.sent.owner.exists() ? null : known.sent.owner;
    }

    /** Takes the world as it stands for sent. Returns the frame, or nothing if only the time has changed. */
    Optional<byte[]> changes(ChangeLog log, boolean isFirst) {
        Sections sections = new Sections();
        findEntities(log, isFirst, sections);
        sections.addWorld(ofWorld, isFirst ? Marks.all(schema.world) : log.marksOf(world, schema.world));
        findPlayers(log, sections);
        boolean same = sections.entityCount == 0 && sections.destroyed.isEmpty() && sections.optional() == 0;
        if (same && log.cues.isEmpty() && frameRate == world.frames().rate()) {
            return Optional.empty();
        }
        frameRate = world.frames().rate();
        byte[] frame = frame(Protocol.Extent.CHANGES, sections, log.cues);
        for (Known known : sections.destroyed) {
            byId.remove(known.id);
            byEntity.remove(known.sent.owner);
        }
        return Optional.of(frame);
    }

    private void findEntities(ChangeLog log, boolean isFirst, Sections sections) {
        List<Entity> marked = new ArrayList<>(log.entities.keySet());
        if (log.everything || isFirst) {
            marked = Stream.concat(byEntity.keySet().stream(), world.entities().stream())
                    .distinct()
                    .collect(Collectors.toCollection(ArrayList::new));
        }
        marked.sort(Comparator.comparingLong(Entity::age));
        // All must have their ids before the state of any is written.
        long firstNew = Long.MAX_VALUE;
        for (Entity entity : marked) {
            if (entity.exists() && !byEntity.containsKey(entity)) {
                Known known = new Known(ids.getAsLong(), new LastSent<>(entity, schema.entities, false));
                byEntity.put(entity, known);
                byId.put(known.id, known);
                sections.spawned.add(known);
                firstNew = Math.min(firstNew, known.id);
            }
        }
        Marks all = Marks.all(schema.entities);
        for (Entity entity : marked) {
            Known known = byEntity.get(entity);
            if (known != null && !entity.exists()) {
                sections.destroyed.add(known);
                sections.addEntity(known.id, known.sent, lastReadings());
            } else if (known != null) {
                boolean whole = log.everything || known.id >= firstNew;
                sections.addEntity(
                        known.id, known.sent, whole ? all : Objects.requireNonNull(log.entities.get(entity)));
            }
        }
    }

    /** Of a destroyed entity, clients are sent the values and tags that it goes on reading as. */
    private static Marks lastReadings() {
        Marks marks = new Marks();
        marks.values = true;
        marks.states.set(Schema.TAGS);
        return marks;
    }

    private void findPlayers(ChangeLog log, Sections sections) {
        List<Player> players = world.players().all();
        List<@Nullable Object> now = new ArrayList<>(2 * players.size());
        for (Player player : players) {
            now.add(player);
            now.add(player.entity().orElse(null));
        }
        Map<Player, LastSent<Player>> before = ofPlayers;
        sections.withPlayers = !now.equals(possessions);
        if (sections.withPlayers) {
            possessions = now;
            ofPlayers = new LinkedHashMap<>();
            for (Player player : players) {
                LastSent<Player> sent = before.get(player);
                if (sent == null) {
                    sections.joined.add(player);
                }
                ofPlayers.put(player, sent != null ? sent : new LastSent<>(player, schema.players, false));
            }
        }
        if (sections.withPlayers || log.everything || !log.others.isEmpty()) {
            ofPlayers.forEach((player, sent) -> sections.addPlayer(
                    sent,
                    before.containsKey(player) ? log.marksOf(player, schema.players) : Marks.all(schema.players)));
        }
    }

    /** A frame that says only the time. */
    byte[] unchanged() {
        return frame(Protocol.Extent.CHANGES, new Sections(), List.of());
    }

    /**
     * The whole world, just after {@link #changes}, with the cues that are showing as if they were added. It is written
     * anew, since what was sent before may name entities that have been destroyed since.
     */
    byte[] everything() {
        Sections sections = new Sections();
        List<CueEvent> cues = new ArrayList<>();
        Marks all = Marks.all(schema.entities);
        for (Known known : byId.values()) {
            Entity entity = known.sent.owner;
            sections.spawned.add(known);
            sections.addEntity(known.id, new LastSent<>(entity, schema.entities, false), all);
            try {
                world.parts().cues(entity).forEach(tag -> cues.add(new CueEvent(entity, tag, CueEvent.Change.ADDED)));
            } catch (CantripException e) {
                work.failures.accept(e);
            }
        }
        sections.addWorld(new LastSent<>(world, schema.world, false), Marks.all(schema.world));
        sections.withPlayers = true;
        for (Player player : ofPlayers.keySet()) {
            sections.addPlayer(new LastSent<>(player, schema.players, false), Marks.all(schema.players));
        }
        return frame(
                work.effectsVisibleToAll ? Protocol.Extent.FULL_WITH_EFFECTS : Protocol.Extent.FULL, sections, cues);
    }

    private byte[] frame(Protocol.Extent extent, Sections sections, List<CueEvent> cues) {
        // A cue can be for an entity that this very frame destroys.
        Encoder out = new Encoder(this::id);
        out.flag(false)
                .choice(extent)
                .whole(world.scheduler().now())
                .number(frameRate)
                .list(sections.destroyed, known -> out.whole(known.id))
                .list(sections.spawned, known -> out.whole(known.id).text(known.sent.owner.name()))
                .whole(sections.entityCount)
                .append(sections.entities)
                .whole(sections.optional());
        if (sections.withPlayers) {
            out.list(
                    ofPlayers.keySet(),
                    player -> out.text(player.name())
                            .entity(player.entity().orElse(null))
                            .flag(sections.joined.contains(player)));
        }
        out.append(sections.ofWorld);
        if (sections.playerCount > 0) {
            out.whole(sections.playerCount).append(sections.ofPlayers);
        }
        return out.list(
                        cues,
                        cue -> out.entity(cue.entity()).text(cue.tag().name()).choice(cue.change()))
                .toBytes();
    }
}
