package dev.cantrip.net.server;

import dev.cantrip.error.CantripException;
import dev.cantrip.net.schema.Schema;
import dev.cantrip.net.wire.Encoder;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Player;
import dev.cantrip.world.World;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds what has changed since the last frame, and encodes it once for all clients. It looks only at what is marked. */
final class TrackedWorld {
    /** What one frame found. The lists of entities are oldest first. */
    static final class Changes {
        final List<TrackedEntity> spawned = new ArrayList<>();
        final List<TrackedEntity> destroyed = new ArrayList<>();

        /** The living that were marked, and those of all the marked that have a {@link Tracked#change}. */
        final List<TrackedEntity> marked = new ArrayList<>();

        final List<TrackedEntity> entities = new ArrayList<>();
        final List<Tracked<Player>> players = new ArrayList<>();

        /** A client may still have the state of an earlier player of the same name. */
        final Set<Player> joined = new HashSet<>();

        boolean ofWorld;
        boolean ofPossessions;
        boolean ofFrameRate;
    }

    final World world;
    final Schema schema;
    final ChangeBuffers work;
    final Tracked<World> ofWorld;
    Map<Player, Tracked<Player>> ofPlayers = Map.of();

    private final LongSupplier ids;
    private final Map<Entity, TrackedEntity> byEntity = new HashMap<>();

    /** Oldest first. */
    private final Map<Long, TrackedEntity> byId = new LinkedHashMap<>();

    /** Each player, and then the entity that it possesses or null. */
    private List<@Nullable Object> possessions = List.of();

    private double frameRate;
    private boolean isNew = true;

    TrackedWorld(
            World world,
            Schema schema,
            LongSupplier ids,
            boolean effectsVisibleToAll,
            Consumer<CantripException> failures) {
        this.world = world;
        this.schema = schema;
        this.ids = ids;
        work = new ChangeBuffers(
                entity -> entity.exists() ? id(entity) : Encoder.BY_NAME, effectsVisibleToAll, failures);
        ofWorld = new Tracked<>(world, schema.world);
    }

    long id(Entity entity) {
        TrackedEntity tracked = byEntity.get(entity);
        return tracked == null ? Encoder.BY_NAME : tracked.id;
    }

    @Nullable
    TrackedEntity of(Entity entity) {
        return byEntity.get(entity);
    }

    @Nullable
    TrackedEntity withId(long id) {
        return byId.get(id);
    }

    /** Oldest first. It has those that the present frame destroys. */
    Collection<TrackedEntity> entities() {
        return byId.values();
    }

    /** Finds and encodes all that has changed, and records it as sent. */
    Changes findChanges(ChangeLog log) {
        log.everything |= isNew;
        isNew = false;
        Changes changes = new Changes();
        findEntities(log, changes);
        changes.ofWorld = ofWorld.findChanges(log.marksOf(world, schema.world), work);
        findPlayers(log, changes);
        changes.ofFrameRate = frameRate != world.frames().rate();
        frameRate = world.frames().rate();
        return changes;
    }

    /** Once every client's frame is written, since a cue can be for an entity that the same frame destroys. */
    void forgetDestroyed(Changes changes) {
        for (TrackedEntity tracked : changes.destroyed) {
            byId.remove(tracked.id);
            byEntity.remove(tracked.owner);
        }
    }

    private void findEntities(ChangeLog log, Changes changes) {
        List<Entity> marked = new ArrayList<>(log.entities.keySet());
        if (log.everything) {
            marked = Stream.concat(byEntity.keySet().stream(), world.entities().stream())
                    .distinct()
                    .collect(Collectors.toCollection(ArrayList::new));
        }
        marked.sort(Comparator.comparingLong(Entity::age));
        // All must have their ids before the state of any is written.
        long firstNew = Long.MAX_VALUE;
        for (Entity entity : marked) {
            if (entity.exists() && !byEntity.containsKey(entity)) {
                var tracked = new TrackedEntity(entity, ids.getAsLong(), schema.entities);
                byEntity.put(entity, tracked);
                byId.put(tracked.id, tracked);
                changes.spawned.add(tracked);
                firstNew = Math.min(firstNew, tracked.id);
            }
        }
        Marks all = Marks.all(schema.entities);
        for (Entity entity : marked) {
            TrackedEntity tracked = byEntity.get(entity);
            if (tracked != null) {
                (entity.exists() ? changes.marked : changes.destroyed).add(tracked);
                boolean whole = log.everything || tracked.id >= firstNew;
                if (tracked.findChanges(
                        !entity.exists() ? lastReadings() : whole ? all : log.entities.get(entity), work)) {
                    changes.entities.add(tracked);
                }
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

    private void markPossessed(List<@Nullable Object> pairs, boolean isPossessed) {
        for (Object each : pairs) {
            TrackedEntity tracked = each instanceof Entity entity ? of(entity) : null;
            if (tracked != null) {
                tracked.isPossessed = isPossessed;
            }
        }
    }

    private void findPlayers(ChangeLog log, Changes changes) {
        List<Player> players = world.players().all();
        List<@Nullable Object> now = new ArrayList<>(2 * players.size());
        for (Player player : players) {
            now.add(player);
            now.add(player.entity().orElse(null));
        }
        changes.ofPossessions = !now.equals(possessions);
        if (changes.ofPossessions) {
            markPossessed(possessions, false);
            markPossessed(now, true);
            possessions = now;
            Map<Player, Tracked<Player>> before = ofPlayers;
            ofPlayers = new LinkedHashMap<>();
            for (Player player : players) {
                Tracked<Player> tracked = before.get(player);
                if (tracked == null) {
                    changes.joined.add(player);
                }
                ofPlayers.put(player, tracked != null ? tracked : new Tracked<>(player, schema.players));
            }
        }
        if (changes.ofPossessions || log.everything || !log.others.isEmpty()) {
            ofPlayers.forEach((player, tracked) -> {
                Marks marks = changes.joined.contains(player)
                        ? Marks.all(schema.players)
                        : log.marksOf(player, schema.players);
                if (tracked.findChanges(marks, work)) {
                    changes.players.add(tracked);
                }
            });
        }
    }
}
