package dev.cantrip.net;

import dev.cantrip.ability.AbilityFacet;
import dev.cantrip.ability.Prediction;
import dev.cantrip.attribute.Attribute;
import dev.cantrip.clock.Flicks;
import dev.cantrip.effect.Forecast;
import dev.cantrip.tag.Tag;
import dev.cantrip.world.AttributeEvent;
import dev.cantrip.world.CueEvent;
import dev.cantrip.world.Entity;
import dev.cantrip.world.EntityEvent;
import dev.cantrip.world.World;
import dev.cantrip.world.mirror.Mirror;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A client's copy of the server's records, and the mirror that shows them with what is pending laid over. */
final class Replicas {
    /** How far the mirror's clock may run ahead of the server's before it is put back, rather than held. */
    private static final long MOST_AHEAD = Flicks.PER_SECOND / 2;

    final Mirror mirror;
    final Facets facets;
    final Pending pending;
    final List<Consumer<AttributeEvent>> confirmations = new ArrayList<>();

    private final Map<Long, Replica> shared = new LinkedHashMap<>();
    /** The server's cues that have been added and not removed. */
    private final Map<Entity, List<Tag>> showing = new HashMap<>();

    private @Nullable Replica own;
    private long serverTime;
    private long heardAt;

    Replicas(World world) {
        mirror = new Mirror(world);
        facets = new Facets(world);
        pending = new Pending(mirror);
    }

    Frame read(byte[] bytes) {
        return Frame.read(bytes, mirror, facets, shared, own);
    }

    /** Puts a frame's state in place, and queues its events. */
    void apply(Frame frame, long now) {
        Replica ownBefore = ownRecord();
        setTime(frame.time, now, frame.whole);
        mirror.setFrameRate(frame.frameRate);
        Pending.Settled settled = pending.settle(frame);
        frame.destroyed.forEach(mirror::remove);
        frame.spawned.values().forEach(mirror::admit);
        for (Entity entity : frame.destroyed) {
            Replica last = Objects.requireNonNull(shared.remove(entity.age()));
            last = frame.whole ? last : frame.changed.getOrDefault(entity.age(), last);
            (own != null && own.entity().equals(entity) ? last.with(own) : last).show(facets, mirror);
        }
        own = frame.own;
        Entity mine = own == null ? null : own.entity();
        mirror.setOwn(mine);
        frame.changed.forEach((id, replica) -> {
            if (replica.entity().exists()) {
                shared.put(id, replica);
                if (!replica.entity().equals(mine)) {
                    replica.show(facets, mirror);
                }
            }
        });
        if (ownBefore != null
                && ownBefore.entity().exists()
                && !ownBefore.entity().equals(mine)) {
            Objects.requireNonNull(shared.get(ownBefore.entity().age())).show(facets, mirror);
        }
        showOwn(settled.anyConfirmed() ? ownBefore : null);
        frame.shows.forEach(each -> each.forEach(Runnable::run));
        frame.destroyed.forEach(entity -> facets.all.forEach(facet -> facet.retire(entity, mirror)));
        if (frame.players != null) {
            mirror.showPlayers(frame.players);
        }
        frame.cues.forEach(this::count);
        settled.events().forEach(Runnable::run);
        frame.destroyed.forEach(this::tellDestroyed);
    }

    private void count(CueEvent cue) {
        if (cue.change() == CueEvent.Change.ADDED && cue.entity().age() != 0) {
            showing.computeIfAbsent(cue.entity(), entity -> new ArrayList<>()).add(cue.tag());
        } else if (cue.change() == CueEvent.Change.REMOVED && showing.containsKey(cue.entity())) {
            showing.get(cue.entity()).remove(cue.tag());
        }
    }

    /** A reset or a restore takes entities away without removing their cues. */
    private void tellDestroyed(Entity entity) {
        Objects.requireNonNullElse(showing.remove(entity), List.<Tag>of())
                .forEach(tag -> mirror.tell(new CueEvent(entity, tag, CueEvent.Change.REMOVED)));
        mirror.tell(new EntityEvent(entity, EntityEvent.Change.DESTROYED));
    }

    /** The player's entity as the server last described it. */
    private @Nullable Replica ownRecord() {
        return own == null
                ? null
                : Objects.requireNonNull(shared.get(own.entity().age())).with(own);
    }

    /** Works a prediction out after those that are pending. */
    void workOut(Prediction prediction) {
        Replica record = Objects.requireNonNull(ownRecord());
        Forecast forecast = record.forecast(mirror);
        pending.predictions(record.entity()).forEach(earlier -> earlier.layOver(forecast, new AbilityFacet.Shown()));
        prediction.workOut(forecast);
    }

    boolean isOwn(Entity entity) {
        return own != null && own.entity().equals(entity);
    }

    void showOwn() {
        showOwn(null);
    }

    /** With the record from before a confirmation, it tells of the values that the server changed and the mirror did not. */
    private void showOwn(@Nullable Replica confirmedSince) {
        Replica record = ownRecord();
        if (record == null) {
            return;
        }
        Entity entity = record.entity();
        Map<Attribute, Double> shown = new LinkedHashMap<>();
        if (confirmedSince != null && confirmedSince.entity().equals(entity)) {
            record.values()
                    .changedSince(confirmedSince.values())
                    .forEach(attribute -> shown.put(attribute, entity.get(attribute)));
        }
        predicted(record).show(facets, mirror);
        shown.forEach((attribute, value) -> {
            if (entity.get(attribute) == value) {
                var event = new AttributeEvent(entity, attribute.shortName(), value, value, "");
                confirmations.forEach(listener -> mirror.later(() -> listener.accept(event)));
            }
        });
    }

    private Replica predicted(Replica record) {
        List<Prediction> predictions = pending.predictions(record.entity());
        if (predictions.isEmpty()) {
            return record;
        }
        Forecast forecast = record.forecast(mirror);
        AbilityFacet.Shown abilities = record.abilities().copy();
        predictions.forEach(prediction -> prediction.layOver(forecast, abilities));
        return new Replica(record.entity(), forecast.values(), forecast.tags(), forecast.effects(), abilities);
    }

    /** The server has said what time it is. */
    void setTime(long flicks, long now, boolean anew) {
        serverTime = flicks;
        heardAt = now;
        long shown = mirror.world().scheduler().now();
        if (anew || flicks > shown || shown - flicks > MOST_AHEAD) {
            mirror.setTime(flicks);
        }
        if (!anew && shown - flicks > MOST_AHEAD) {
            // Charges that were counted as refilled may not be.
            shared.values().forEach(replica -> facets.abilities.show(replica.entity(), replica.abilities(), mirror));
            showOwn();
        }
    }

    /** Lets the clock run on between frames, so that cooldowns run down while the world is at rest. Predicted ones wait. */
    void tick(long now) {
        long passed = (long) ((double) (now - heardAt) / Protocol.SECOND * Flicks.PER_SECOND);
        long time = Math.min(Flicks.LONGEST, serverTime + passed);
        if (time > mirror.world().scheduler().now()) {
            mirror.setTime(time);
        }
        if (pending.size() > 0) {
            showOwn();
        }
    }
}
