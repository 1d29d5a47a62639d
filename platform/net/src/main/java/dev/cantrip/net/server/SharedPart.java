package dev.cantrip.net.server;

import dev.cantrip.net.wire.Encoder;
import dev.cantrip.net.wire.Protocol;
import dev.cantrip.world.CueEvent;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Player;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.ToLongFunction;

/** The part of one frame that holds nothing for an owner alone, as its sections are gathered. */
final class SharedPart {
    final List<TrackedEntity> spawned = new ArrayList<>();
    final List<TrackedEntity> destroyed = new ArrayList<>();
    boolean withPlayers;
    Set<Player> joined = Set.of();

    private final TrackedWorld tracked;
    private final boolean full;
    private final Encoder entities = new Encoder();
    private final Encoder ofPlayers = new Encoder();
    private byte[] ofWorld = {};
    private int entityCount;
    private int playerCount;

    SharedPart(TrackedWorld tracked, boolean full) {
        this.tracked = tracked;
        this.full = full;
        withPlayers = full;
    }

    /** All the changes of a frame, for the clients that are sent every entity. */
    static SharedPart of(TrackedWorld tracked, TrackedWorld.Changes changes) {
        SharedPart part = new SharedPart(tracked, false);
        part.spawned.addAll(changes.spawned);
        part.destroyed.addAll(changes.destroyed);
        part.withPlayers = changes.ofPossessions;
        part.joined = changes.joined;
        changes.entities.forEach(entity -> part.add(entity, entity.change));
        changes.players.forEach(player -> part.add(player, player.change));
        if (changes.ofWorld) {
            part.add(tracked.ofWorld, tracked.ofWorld.change);
        }
        return part;
    }

    /** The whole world for such clients. It is written anew, since what was sent before may name entities that are gone. */
    static SharedPart everything(TrackedWorld tracked) {
        SharedPart part = new SharedPart(tracked, true);
        tracked.entities().stream().filter(each -> each.owner.exists()).forEach(part.spawned::add);
        part.spawned.forEach(entity -> part.addWhole(entity, tracked.work));
        tracked.ofPlayers.values().forEach(player -> part.addWhole(player, tracked.work));
        part.addWhole(tracked.ofWorld, tracked.work);
        return part;
    }

    /** Adds all of its state, for a client that has none, and gives what that client will then have. */
    <O> LastSent<O> addWhole(Tracked<O> owner, ChangeBuffers work) {
        LastSent<O> sent = new LastSent<>(owner.owner, owner.states, false);
        if (sent.findChanges(Marks.all(owner.states), work)) {
            add(owner, work.changes());
        }
        return sent;
    }

    void add(Tracked<?> owner, byte[] change) {
        if (owner instanceof TrackedEntity entity) {
            entities.whole(entity.id).append(change, 0, change.length);
            entityCount++;
        } else if (owner.owner instanceof Player player) {
            ofPlayers.text(player.name()).append(change, 0, change.length);
            playerCount++;
        } else {
            ofWorld = change;
        }
    }

    /** Would it say nothing but the time? */
    boolean isEmpty() {
        return entityCount == 0 && destroyed.isEmpty() && optionalSections() == 0;
    }

    private int optionalSections() {
        return (withPlayers ? Protocol.PLAYERS : 0)
                | (ofWorld.length > 0 ? Protocol.WORLD_STATE : 0)
                | (playerCount > 0 ? Protocol.PLAYERS_STATE : 0);
    }

    byte[] write(List<CueEvent> cues, ToLongFunction<Entity> ids) {
        Protocol.Extent whole =
                tracked.work.effectsVisibleToAll ? Protocol.Extent.FULL_WITH_EFFECTS : Protocol.Extent.FULL;
        Encoder out = new Encoder(ids);
        out.flag(false)
                .choice(full ? whole : Protocol.Extent.CHANGES)
                .whole(tracked.world.scheduler().now())
                .number(tracked.world.frames().rate())
                .list(destroyed, entity -> out.whole(entity.id))
                .list(spawned, entity -> out.whole(entity.id).text(entity.owner.name()))
                .whole(entityCount)
                .append(entities)
                .whole(optionalSections());
        if (withPlayers) {
            out.list(
                    tracked.ofPlayers.keySet(),
                    player -> out.text(player.name())
                            .entity(player.entity()
                                    .filter(own -> !out.hides(own))
                                    .orElse(null))
                            .flag(joined.contains(player)));
        }
        out.append(ofWorld, 0, ofWorld.length);
        if (playerCount > 0) {
            out.whole(playerCount).append(ofPlayers);
        }
        return out.list(
                        cues,
                        cue -> out.entity(cue.entity()).text(cue.tag().name()).choice(cue.change()))
                .toBytes();
    }
}
