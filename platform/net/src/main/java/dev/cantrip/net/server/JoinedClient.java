package dev.cantrip.net.server;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Origin;
import dev.cantrip.net.schema.Schema;
import dev.cantrip.net.schema.SentStates;
import dev.cantrip.net.wire.Encoder;
import dev.cantrip.net.wire.Protocol;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Player;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;

/** A client that has joined, as the server sees it: its player, its requests, and what is sent to it alone. */
public final class JoinedClient {
    public final Player player;
    public final ClientRequests requests;

    final ObjLongConsumer<List<byte[]>> send;
    boolean needsEverything = true;

    /** Null unless the game has relevance rules. */
    @Nullable
    ClientView view;

    private final Schema schema;
    private final ChangeLog log;
    private @Nullable LastSent<Entity> ofEntity;
    private LastSent<Player> ofPlayer;

    JoinedClient(Player player, Replication replication, ChangeLog log, ObjLongConsumer<List<byte[]>> send) {
        this.send = send;
        this.player = player;
        this.log = log;
        schema = replication.schema();
        requests = new ClientRequests(player, id -> replication.entity(id, this), replication, log);
        ofPlayer = new LastSent<>(player, schema.players, true);
    }

    boolean possesses(Entity entity) {
        return entity.equals(player.entity().orElse(null));
    }

    /** What it has is of no use, so it needs a full frame. */
    void startAgain() {
        needsEverything = true;
        view = null;
    }

    /** The entity that it was last told that it possesses. */
    @Nullable
    Entity lastEntity() {
        return ofEntity == null ? null : ofEntity.owner;
    }

    /** Its own part of this frame, if it has one, to go with those cues. */
    Optional<byte[]> personalPart(TrackedWorld tracked, FrameCues.Heard heard) {
        Entity entity = player.entity().orElse(null);
        boolean moved = needsEverything || !Objects.equals(entity, lastEntity());
        if (moved) {
            ofEntity = entity == null ? null : new LastSent<>(entity, schema.entities, true);
        }
        if (needsEverything) {
            ofPlayer = new LastSent<>(player, schema.players, true);
        }
        Marks entityMarks = ofEntity == null ? null : marksOf(ofEntity, schema.entities, moved);
        Marks playerMarks = marksOf(ofPlayer, schema.players, needsEverything);
        needsEverything = false;
        List<ClientRequests.Answer> answers = requests.takeAnswers();
        if (!moved && entityMarks == null && playerMarks == null && answers.isEmpty() && log.events.isEmpty()) {
            return Optional.empty();
        }
        ChangeBuffers work = view == null ? tracked.work : view.work;
        Encoder changes = new Encoder();
        int sections = (write(ofEntity, entityMarks, work, changes) ? Protocol.OWN_ENTITY : 0)
                | (write(ofPlayer, playerMarks, work, changes) ? Protocol.OWN_PLAYER : 0);
        List<byte[]> events = events(entity, work);
        if (!moved && sections == 0 && answers.isEmpty() && events.isEmpty()) {
            return Optional.empty();
        }
        Encoder out = new Encoder()
                .whole(entity == null ? 0 : tracked.id(entity))
                .whole(sections)
                .append(changes);
        out.list(answers, answer -> {
            int firstCue = heard.before(answer.firstCue());
            out.whole(answer.request())
                    .flag(answer.outcome().ok())
                    .whole(firstCue)
                    .whole(heard.before(answer.firstCue() + answer.cues()) - firstCue);
            schema.reasons.write(answer.outcome().reasons(), out);
        });
        out.list(events, event -> out.append(event, 0, event.length));
        return Optional.of(new Encoder().flag(true).block(out.toBytes()).toBytes());
    }

    private <O> @Nullable Marks marksOf(LastSent<O> sent, SentStates<O> states, boolean isNew) {
        return isNew || (view != null && view.outdates(sent)) ? Marks.all(states) : log.marksOf(sent.owner, states);
    }

    private static boolean write(@Nullable LastSent<?> sent, @Nullable Marks marks, ChangeBuffers work, Encoder out) {
        boolean changed = sent != null && marks != null && sent.findChanges(marks, work);
        if (changed) {
            byte[] changes = work.changes();
            out.append(changes, 0, changes.length);
        }
        return changed;
    }

    /** One that cannot be written is reported, and left out. */
    private List<byte[]> events(@Nullable Entity entity, ChangeBuffers work) {
        List<byte[]> written = new ArrayList<>();
        for (ChangeLog.ForOwner each : log.events) {
            try {
                Schema.SentEventType type = schema.events.get(each.type());
                Object event = each.about().equals(entity) ? type.concealer().conceal(each.event(), true) : null;
                if (event != null) {
                    type.wire().write(event, work.begin().whole(each.type()));
                    written.add(work.scratch.toBytes());
                }
            } catch (RuntimeException e) {
                String name = each.event().getClass().getSimpleName();
                work.failures.accept(CantripException.failure("Sending the event " + name, Origin.UNKNOWN, e));
            }
        }
        return written;
    }
}
