package dev.cantrip.net;

import dev.cantrip.attribute.Replicate;
import dev.cantrip.world.CueEvent;
import dev.cantrip.world.Entity;
import dev.cantrip.world.World;
import dev.cantrip.world.mirror.Encoder;
import dev.cantrip.world.mirror.Mirror;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The part of each frame that is the same for every client, encoded once.
 *
 * <p>Changes are found by comparing the world with what was last sent, between frames. That costs a look at every
 * entity, and in return adds nothing to a hit, cannot miss a change whatever made it, and never sees a value on its way
 * through the hooks.
 */
final class Broadcast {
    final Facets facets;
    private final World world;
    private final Map<Entity, Sent> byEntity = new HashMap<>();
    /** Oldest first. */
    private final Map<Long, Sent> byId = new LinkedHashMap<>();

    private final Encoder scratch = encoder();
    private final Encoder changes = new Encoder();
    private byte[] players = {};
    private double frameRate;
    private int epoch;

    private long ids;

    Broadcast(World world) {
        this.world = world;
        facets = new Facets(world);
        epoch = Mirror.epoch(world);
    }

    /** It writes entities as clients know them. */
    Encoder encoder() {
        return new Encoder(entity -> entity.exists() ? id(entity) : 0);
    }

    /** 0 if it has not been sent. */
    long id(Entity entity) {
        Sent sent = byEntity.get(entity);
        return sent == null ? 0 : sent.id;
    }

    /** Null unless it is alive. */
    @Nullable
    Entity entity(long id) {
        Sent sent = byId.get(id);
        return sent == null || !sent.entity.exists() ? null : sent.entity;
    }

    /** Starts again if the world has been replaced since the last frame, and says whether it has. */
    boolean restartIfReplaced() {
        boolean replaced = epoch != Mirror.epoch(world);
        if (replaced) {
            epoch = Mirror.epoch(world);
            forget();
        }
        return replaced;
    }

    void forget() {
        byEntity.clear();
        byId.clear();
    }

    /** The mask of the facets that go to an owner, or of the others. */
    int mask(boolean personal) {
        return IntStream.range(0, facets.all.size())
                .filter(i -> facets.isPersonal(facets.all.get(i)) == personal)
                .map(Facets::bit)
                .sum();
    }

    /** Takes the world as it stands for sent. Returns the frame, or nothing if only the time has changed. */
    Optional<byte[]> changes(List<CueEvent> cues, boolean effectsVisibleToAll) {
        int wanted = mask(false) | (effectsVisibleToAll ? mask(true) : 0);
        List<Sent> spawned = new ArrayList<>();
        List<Sent> destroyed =
                byId.values().stream().filter(sent -> !sent.entity.exists()).toList();
        if (world.entityCount() > byId.size() - destroyed.size()) {
            world.entities().stream()
                    .filter(entity -> id(entity) == 0)
                    .forEachOrdered(entity -> spawned.add(admit(entity)));
        }
        changes.clear();
        int changed = 0;
        for (Sent sent : byId.values()) {
            // Of a destroyed entity, clients are sent the values and tags that it goes on reading as.
            changed +=
                    sent.writeChanges(facets, sent.entity.exists() ? wanted : Facets.bit(0), scratch, changes) ? 1 : 0;
        }
        writePlayers();
        boolean samePlayers = scratch.holds(players);
        if (changed == 0
                && destroyed.isEmpty()
                && cues.isEmpty()
                && samePlayers
                && frameRate == world.frames().rate()) {
            return Optional.empty();
        }
        players = scratch.toBytes();
        frameRate = world.frames().rate();
        byte[] frame = frame(false, spawned, destroyed, changed, !samePlayers, cues);
        for (Sent sent : destroyed) {
            byId.remove(sent.id);
            byEntity.remove(sent.entity);
        }
        return Optional.of(frame);
    }

    /** A frame that says only the time. */
    byte[] unchanged() {
        changes.clear();
        return frame(false, List.of(), List.of(), 0, false, List.of());
    }

    /** The whole world as {@link #changes} has just seen it, with the cues that are showing as if they were added. */
    byte[] everything() {
        List<CueEvent> cues = new ArrayList<>();
        changes.clear();
        for (Sent sent : byId.values()) {
            sent.writeAll(scratch, changes);
            Mirror.cues(sent.entity).forEach(tag -> cues.add(new CueEvent(sent.entity, tag, CueEvent.Change.ADDED)));
        }
        return frame(true, byId.values(), List.of(), byId.size(), true, cues);
    }

    private Sent admit(Entity entity) {
        Sent sent = new Sent(entity, ++ids, Replicate.ALL, facets);
        byEntity.put(entity, sent);
        byId.put(sent.id, sent);
        return sent;
    }

    private void writePlayers() {
        scratch.clear()
                .list(
                        world.players().all(),
                        player -> scratch.text(player.name())
                                .entity(player.entity().orElse(null)));
    }

    private byte[] frame(
            boolean whole,
            Collection<Sent> spawned,
            List<Sent> destroyed,
            int changed,
            boolean withPlayers,
            List<CueEvent> cues) {
        // A cue can be for an entity that this very frame destroys.
        Encoder out = new Encoder(this::id);
        out.flag(false)
                .flag(whole)
                .whole(world.scheduler().now())
                .number(frameRate)
                .list(destroyed, sent -> out.whole(sent.id))
                .list(spawned, sent -> out.whole(sent.id).text(sent.entity.name()))
                .whole(changed)
                .append(changes)
                .flag(withPlayers);
        if (withPlayers) {
            out.append(players, 0, players.length);
        }
        return out.list(
                        cues,
                        cue -> out.entity(cue.entity()).text(cue.tag().name()).choice(cue.change()))
                .toBytes();
    }
}
