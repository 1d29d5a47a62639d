package dev.cantrip.net.server;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Origin;
import dev.cantrip.net.schema.Schema;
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

    private final Schema schema;
    private final ChangeLog log;
    private @Nullable LastSent<Entity> ofEntity;
    private LastSent<Player> ofPlayer;

    JoinedClient(Player player, Replication replication, ChangeLog log, ObjLongConsumer<List<byte[]>> send) {
        this.send = send;
        this.player = player;
        this.log = log;
        schema = replication.schema();
        requests = new ClientRequests(player, replication, log);
        ofPlayer = new LastSent<>(player, schema.players, true);
    }

    boolean possesses(Entity entity) {
        return entity.equals(player.entity().orElse(null));
    }

    /** Its own part of this frame, if it has one. The shared part must have been made. */
    Optional<byte[]> personalPart(SharedPart shared) {
        Entity entity = player.entity().orElse(null);
        boolean moved = needsEverything || !Objects.equals(entity, ofEntity == null ? null : ofEntity.owner);
        if (moved) {
            ofEntity = entity == null ? null : new LastSent<>(entity, schema.entities, true);
        }
        if (needsEverything) {
            ofPlayer = new LastSent<>(player, schema.players, true);
        }
        Marks entityMarks =
                entity == null ? null : moved ? Marks.all(schema.entities) : log.marksOf(entity, schema.entities);
        Marks playerMarks = needsEverything ? Marks.all(schema.players) : log.marksOf(player, schema.players);
        List<ClientRequests.Answer> answers = requests.takeAnswers();
        if (!moved && entityMarks == null && playerMarks == null && answers.isEmpty() && log.events.isEmpty()) {
            return Optional.empty();
        }
        Workspace work = shared.work;
        Encoder changes = new Encoder();
        int sections = (write(ofEntity, entityMarks, work, changes) ? Protocol.OWN_ENTITY : 0)
                | (write(ofPlayer, playerMarks, work, changes) ? Protocol.OWN_PLAYER : 0);
        List<byte[]> events = events(entity, work);
        if (!moved && sections == 0 && answers.isEmpty() && events.isEmpty()) {
            return Optional.empty();
        }
        Encoder out = new Encoder()
                .whole(entity == null ? 0 : shared.id(entity))
                .whole(sections)
                .append(changes);
        out.list(answers, answer -> {
            out.whole(answer.request())
                    .flag(answer.outcome().ok())
                    .whole(answer.firstCue())
                    .whole(answer.cues());
            schema.reasons.write(answer.outcome().reasons(), out);
        });
        out.list(events, event -> out.append(event, 0, event.length));
        return Optional.of(new Encoder().flag(true).block(out.toBytes()).toBytes());
    }

    private static boolean write(@Nullable LastSent<?> sent, @Nullable Marks marks, Workspace work, Encoder out) {
        boolean changed = sent != null && marks != null && sent.findChanges(marks, work);
        if (changed) {
            work.writeChanges(out);
        }
        return changed;
    }

    /** One that cannot be written is reported, and left out. */
    private List<byte[]> events(@Nullable Entity entity, Workspace work) {
        List<byte[]> written = new ArrayList<>();
        for (ChangeLog.ForOwner each : log.events) {
            try {
                if (each.about().equals(entity)) {
                    schema.events
                            .get(each.type())
                            .wire()
                            .write(each.event(), work.scratch.clear().whole(each.type()));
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
