package dev.cantrip.net.client;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.clock.Flicks;
import dev.cantrip.net.schema.AttributeValues;
import dev.cantrip.net.schema.Schema;
import dev.cantrip.net.schema.SentState;
import dev.cantrip.net.wire.Protocol;
import dev.cantrip.tag.Tag;
import dev.cantrip.world.AttributeEvent;
import dev.cantrip.world.CueEvent;
import dev.cantrip.world.Entity;
import dev.cantrip.world.EntityEvent;
import dev.cantrip.world.Outcome;
import dev.cantrip.world.Player;
import dev.cantrip.world.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Keeps a client's world as the server last described it, with what is pending laid over. */
public final class ClientWorld {
    /** How far the client's clock may run ahead of the server's before it is put back, rather than held. */
    private static final long MOST_AHEAD = Flicks.PER_SECOND / 2;

    /** Those that hear of each confirmed value which equals the predicted one. */
    public final List<Consumer<AttributeEvent>> confirmationListeners = new ArrayList<>();

    final Mirror mirror;
    final PendingAttempts pending;
    Schema schema;
    ServerState told;

    private final OutgoingRequests.Outlet outlet;
    private final OutgoingRequests requests;
    private boolean takesNewRules;

    /** The server's cues that have been added and not removed. */
    private final Map<Entity, List<Tag>> showing = new HashMap<>();

    /** Whether predictions are laid over the client's own entity. */
    private boolean overlaid;

    private long serverTime;
    private long heardAt;

    /** Empties the world, and makes it a client's for good. */
    public ClientWorld(World world, OutgoingRequests.Outlet outlet) {
        this.outlet = outlet;
        schema = new Schema(world);
        mirror = new Mirror(world);
        pending = new PendingAttempts(mirror);
        told = new ServerState(world, schema);
        requests = new OutgoingRequests(this, outlet);
        world.parts().client = requests;
    }

    public Schema schema() {
        return schema;
    }

    public int pendingCount() {
        return pending.all().size();
    }

    /** Runs code that may change the game's rules. If it does, the world is left with nothing but that player. */
    public void allowingNewRules(@Nullable Player own, Runnable code) {
        takesNewRules = true;
        try {
            code.run();
        } finally {
            takesNewRules = false;
            World world = mirror.world;
            if (world.isAuthority()) {
                schema = new Schema(world);
                mirror.begin();
                world.parts().client = requests;
                told = new ServerState(world, schema);
                mirror.setTime(serverTime);
                if (own != null) {
                    mirror.putBack(own);
                    told.players = Map.of(own.name(), new Received<>(own, schema.players));
                }
            }
        }
    }

    /** The new rules are sound. What was shown under the old ones goes, and the world is an ordinary one for the swap. */
    void beforeNewRules() {
        if (!takesNewRules) {
            return;
        }
        List<Entity> all = mirror.world.entities();
        all.forEach(mirror::remove);
        all.forEach(this::tellDestroyed);
        mirror.showPlayers(outlet.player()
                .map(own -> Map.of(own, Optional.<Entity>empty()))
                .orElse(Map.of()));
        overlaid = false;
        outlet.announce();
        mirror.end();
    }

    /** Those that hear the subject and the verdict of each answer. */
    public List<BiConsumer<String, Outcome>> answerListeners() {
        return pending.listeners;
    }

    /** Reads a whole frame for the player of that name. The result puts its state in place, and queues its events. */
    public Runnable read(byte[] bytes, String player, long now) {
        IncomingFrame frame = IncomingFrame.read(bytes, schema, told, player);
        return () -> apply(frame, now);
    }

    private void apply(IncomingFrame frame, long now) {
        Received<Entity> ownBefore = told.ownRecord();
        setTime(frame.time, now, frame.full);
        mirror.world.frames().restore(frame.frameRate);
        if (frame.full) {
            frame.cues = changesToShowing(frame);
        }
        PendingAttempts.Settled settled = pending.settle(frame);
        frame.destroyed.forEach(mirror::remove);
        frame.spawned.forEach(mirror::admit);
        mirror.sortEntities();
        frame.destroyed.forEach(entity -> told.entities.remove(entity.age()));
        told.entities.putAll(frame.entities);
        told.players = frame.players;
        told.world = frame.ofWorld;
        told.own = frame.own;
        told.effectsVisibleToAll = frame.effectsVisibleToAll;
        if (frame.possessions != null) {
            mirror.showPlayers(frame.possessions);
        }
        for (Received<Entity> record : frame.entities.values()) {
            if (!record.owner.equals(told.own)) {
                record.show(mirror);
            }
        }
        Map<Attribute, Double> predicted = settled.anyConfirmed() ? shownOfWhatChanged(ownBefore) : Map.of();
        showOwn(told.own != null && frame.entities.containsKey(told.own.age()));
        frame.changedPlayers.forEach(record -> record.show(mirror));
        frame.ofWorld.show(mirror);
        mirror.finishShowing();
        frame.ended.forEach(record -> record.show(mirror));
        mirror.finishShowing();
        predicted.forEach(this::confirm);
        frame.cues.forEach(this::count);
        settled.tell().run();
        frame.destroyed.forEach(this::tellDestroyed);
    }

    /** What the client's own entity is showing for each value that the server has changed since that record. */
    private Map<Attribute, Double> shownOfWhatChanged(@Nullable Received<Entity> before) {
        Received<Entity> record = told.ownRecord();
        Map<Attribute, Double> shown = new LinkedHashMap<>();
        if (record != null && before != null && before.owner.equals(record.owner)) {
            record.values().changedSince(before.values()).forEach(each -> shown.put(each, record.owner.get(each)));
        }
        return shown;
    }

    private void confirm(Attribute attribute, double predicted) {
        Entity own = Objects.requireNonNull(told.own);
        if (own.get(attribute) == predicted) {
            var event = new AttributeEvent(own, attribute.shortName(), predicted, predicted, "");
            confirmationListeners.forEach(listener -> mirror.later(() -> listener.accept(event)));
        }
    }

    /** A full frame lists the cues that are showing, of which those on entities that it keeps may have been heard. */
    private List<CueEvent> changesToShowing(IncomingFrame frame) {
        Map<Entity, List<Tag>> heard = new LinkedHashMap<>();
        frame.entities.values().stream()
                .filter(record -> showing.containsKey(record.owner))
                .forEach(record -> heard.put(record.owner, new ArrayList<>(showing.get(record.owner))));
        List<CueEvent> changes = new ArrayList<>();
        for (CueEvent cue : frame.cues) {
            List<Tag> tags = heard.get(cue.entity());
            if (tags == null || !tags.remove(cue.tag())) {
                changes.add(cue);
            }
        }
        heard.forEach(
                (entity, tags) -> tags.forEach(tag -> changes.add(new CueEvent(entity, tag, CueEvent.Change.REMOVED))));
        return changes;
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

    /** A copy of the client's own entity with all that is pending. Events must be dropped meanwhile. */
    ScratchEntity scratch() {
        Received<Entity> record = Objects.requireNonNull(told.ownRecord());
        ScratchEntity copy = new ScratchEntity(record);
        pending.changesTo(record.owner).forEach(copy::change);
        return copy;
    }

    /** Shows the client's own entity as it is predicted. With the flag, its record is new, and has changes to show. */
    void showOwn(boolean isNew) {
        Received<Entity> record = told.ownRecord();
        if (record == null) {
            return;
        }
        Entity own = record.owner;
        boolean wasOverlaid = overlaid;
        overlaid = !pending.changesTo(own).isEmpty();
        if (!overlaid && !wasOverlaid) {
            if (isNew) {
                record.show(mirror);
            }
            return;
        }
        AttributeValues[] values = {record.values()};
        Map<SentState<Entity>, Object> predicted = new HashMap<>();
        if (overlaid) {
            mirror.run("A prediction", true, () -> {
                Entity copy = scratch().entity;
                values[0] = AttributeValues.of(copy);
                record.states.all.stream()
                        .filter(ScratchEntity::isPredictable)
                        .forEach(state -> predicted.put(state, state.access.describe(copy)));
            });
        }
        mirror.show(own, values[0]);
        for (SentState<Entity> state : record.states.all) {
            if (ScratchEntity.isPredictable(state) || (isNew && record.changed.get(state.index))) {
                mirror.show(state, own, predicted.getOrDefault(state, record.assembled(state)));
            }
        }
    }

    /** The server has said what time it is. */
    public void setTime(long flicks, long now, boolean anew) {
        serverTime = flicks;
        heardAt = now;
        long shown = mirror.world.scheduler().now();
        if (anew || flicks > shown || shown - flicks > MOST_AHEAD) {
            mirror.setTime(flicks);
        }
    }

    /** Lets the clock run on between frames, so that timers run down while the world is at rest. Predicted ones wait. */
    public void tick(long now) {
        long passed = (long) ((double) (now - heardAt) / Protocol.SECOND * Flicks.PER_SECOND);
        long time = Math.min(Flicks.LONGEST, serverTime + passed);
        if (time > mirror.world.scheduler().now()) {
            mirror.setTime(time);
        }
        showOwn(false);
        mirror.finishShowing();
    }

    /** Takes back all that is pending, and queues the refusals. */
    public void abandon(String reason) {
        Runnable refusals = pending.abandon(reason);
        showOwn(false);
        mirror.finishShowing();
        refusals.run();
    }

    /** Lets listeners hear all that is queued, then throws the first of their failures that nothing listened for. */
    public void announce() {
        mirror.announce();
    }
}
