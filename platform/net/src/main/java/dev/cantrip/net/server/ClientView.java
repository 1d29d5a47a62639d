package dev.cantrip.net.server;

import dev.cantrip.net.wire.Encoder;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Player;
import dev.cantrip.world.Vec3;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The part of a world that one client is sent, in a game with relevance rules. {@link Interest} decides it, and this writes
 * it. A change is taken as it was encoded for everyone, unless its owner names an entity, which this client may not see.
 */
final class ClientView {
    final Player player;
    final int place;
    final ChangeBuffers work;
    boolean isNew = true;

    // What Interest keeps of it.
    @Nullable
    Entity viewer;

    @Nullable
    Vec3 at;

    @Nullable
    Vec3 anchor;

    final Neighbours neighbours;

    /** Its entity has moved, or a test may read what has changed in it. */
    boolean isDisturbed;

    /** Anything has changed since its tests were last made. */
    boolean isStale;

    int failures;

    // What has become of the entities that it sees, in this frame.
    final List<TrackedEntity> changed = new ArrayList<>();
    final List<TrackedEntity> destroyed = new ArrayList<>();
    private Set<TrackedEntity> flipped = new HashSet<>();

    private final TrackedWorld tracked;

    /** What this client has of each owner that has named an entity. */
    private final Map<Tracked<?>, LastSent<?>> ownCopies = new LinkedHashMap<>();

    /** The destroyed whose names it knows. */
    private final Set<Entity> seenDestroyed = Collections.newSetFromMap(new WeakHashMap<>());

    ClientView(TrackedWorld tracked, Player player, int place) {
        this.tracked = tracked;
        this.player = player;
        this.place = place;
        neighbours = new Neighbours(place);
        work = new ChangeBuffers(this::idInState, tracked.work.effectsVisibleToAll, tracked.work.failures);
    }

    boolean sees(@Nullable TrackedEntity entity) {
        return entity != null && entity.visibility.seenBy.get(place);
    }

    /** It comes into view, or leaves it. */
    void flip(TrackedEntity entity) {
        entity.visibility.seenBy.flip(place);
        if (!flipped.remove(entity)) {
            flipped.add(entity);
        }
    }

    /** Has it come into view in this frame, or left it? */
    boolean isFlipped(@Nullable TrackedEntity entity) {
        return flipped.contains(entity);
    }

    /** Has any entity that it named come into view in this frame, or left it? */
    boolean outdates(LastSent<?> sent) {
        for (TrackedEntity entity : flipped) {
            if (sent.hasMentioned(entity.owner)) {
                return true;
            }
        }
        return false;
    }

    private long idInState(Entity entity) {
        if (entity.exists()) {
            return id(entity);
        }
        return seenDestroyed.contains(entity) ? Encoder.BY_NAME : Encoder.UNSEEN;
    }

    /** One that has never had an id is written only in cues that this client may hear. */
    long id(Entity entity) {
        TrackedEntity known = tracked.of(entity);
        return known == null ? Encoder.BY_NAME : sees(known) ? known.id : Encoder.UNSEEN;
    }

    SharedPart partOf(TrackedWorld.Changes changes) {
        SharedPart part = new SharedPart(tracked, isNew);
        for (TrackedEntity entity : destroyed) {
            part.destroyed.add(entity);
            seenDestroyed.add(entity.owner);
        }
        for (TrackedEntity entity : flipped) {
            (sees(entity) ? part.spawned : part.destroyed).add(entity);
            part.withPlayers |= entity.isPossessed;
        }
        part.destroyed.sort(Comparator.comparingLong(entity -> entity.id));
        part.spawned.sort(Comparator.comparingLong(entity -> entity.id));
        part.destroyed.forEach(ownCopies::remove);
        if (changes.ofPossessions) {
            part.withPlayers = true;
            part.joined = changes.joined;
            ownCopies.keySet().removeIf(each -> each.owner instanceof Player other && !other.exists());
        }
        Set<Tracked<?>> written = flipped.isEmpty() ? Set.of() : rewriteOutdated(part);
        part.spawned.forEach(entity -> addWhole(entity, part));
        for (TrackedEntity entity : changed) {
            if (!isFlipped(entity) && !written.contains(entity)) {
                addChange(entity, part);
            }
        }
        if (isNew) {
            tracked.ofPlayers.values().forEach(each -> addWhole(each, part));
            addWhole(tracked.ofWorld, part);
        } else {
            changes.players.stream().filter(each -> !written.contains(each)).forEach(each -> addChange(each, part));
            if (changes.ofWorld && !written.contains(tracked.ofWorld)) {
                addChange(tracked.ofWorld, part);
            }
        }
        return part;
    }

    private Set<Tracked<?>> rewriteOutdated(SharedPart part) {
        Set<Tracked<?>> written = new HashSet<>();
        ownCopies.forEach((owner, sent) -> {
            if (outdates(sent)) {
                written.add(owner);
                add(owner, sent, Marks.all(owner.states), part);
            }
        });
        return written;
    }

    private void addWhole(Tracked<?> owner, SharedPart part) {
        LastSent<?> sent = part.addWhole(owner, work);
        if (owner.sent.hasMentionedAny()) {
            ownCopies.put(owner, sent);
        }
    }

    private <O> void addChange(Tracked<O> owner, SharedPart part) {
        // The last readings of a destroyed entity name none.
        if (!owner.sent.hasMentionedAny() || (owner.owner instanceof Entity entity && !entity.exists())) {
            part.add(owner, owner.change);
            return;
        }
        LastSent<?> sent = ownCopies.get(owner);
        if (sent != null) {
            add(owner, sent, owner.marks, part);
        } else {
            sent = LastSent.unknown(owner.owner, owner.states);
            ownCopies.put(owner, sent);
            add(owner, sent, Marks.all(owner.states), part);
        }
    }

    private void add(Tracked<?> owner, LastSent<?> sent, Marks marks, SharedPart part) {
        if (sent.findChanges(marks, work)) {
            part.add(owner, work.changes());
        }
    }

    void finishFrame() {
        isNew = false;
        changed.clear();
        destroyed.clear();
        // Emptying a hash set costs as much as it has ever held.
        flipped = flipped.isEmpty() ? flipped : new HashSet<>();
    }
}
