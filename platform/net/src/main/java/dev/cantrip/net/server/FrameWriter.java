package dev.cantrip.net.server;

import dev.cantrip.net.wire.Protocol;
import dev.cantrip.world.Entity;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** Makes one frame's messages for each client. Clients that are to hear the same shared part are given the same messages. */
final class FrameWriter {
    private final TrackedWorld tracked;
    private final TrackedWorld.Changes changes;
    private final @Nullable Interest interest;
    private final FrameCues cues;
    private final int longestMessage;

    // Each is made when the first client needs it.
    private @Nullable SharedPart changed;
    private @Nullable List<byte[]> changedMessages;
    private @Nullable SharedPart everything;
    private @Nullable List<byte[]> everythingMessages;

    FrameWriter(
            TrackedWorld tracked,
            TrackedWorld.Changes changes,
            @Nullable Interest interest,
            ChangeLog log,
            int longestMessage) {
        this.tracked = tracked;
        this.changes = changes;
        this.interest = interest;
        this.longestMessage = longestMessage;
        cues = new FrameCues(tracked, log.cues);
    }

    /** Its personal part, then the shared part. There are none if it has nothing to hear. */
    List<byte[]> messagesFor(JoinedClient client) {
        Entity own = client.player.entity().orElse(null);
        ClientView view = client.view;
        if (view != null && interest != null) {
            SharedPart part = view.partOf(changes);
            FrameCues.Heard heard = client.needsEverything
                    ? cues.showingOn(part.spawned, own)
                    : cues.of(client.lastEntity(), own, view, part.spawned, interest);
            Optional<byte[]> personal = client.personalPart(tracked, heard);
            view.finishFrame();
            return isNews(part, heard, personal) ? join(personal, write(part, heard, view::id)) : List.of();
        }
        return client.needsEverything ? everythingFor(client, own) : changesFor(client, own);
    }

    private List<byte[]> everythingFor(JoinedClient client, @Nullable Entity own) {
        everything = everything != null ? everything : SharedPart.everything(tracked);
        if (everythingMessages == null || tracked.schema.hasOwnersTags) {
            everythingMessages = write(everything, cues.showingOn(everything.spawned, own), tracked::id);
        }
        return join(client.personalPart(tracked, new FrameCues.Heard()), everythingMessages);
    }

    private List<byte[]> changesFor(JoinedClient client, @Nullable Entity own) {
        changed = changed != null ? changed : SharedPart.of(tracked, changes);
        FrameCues.Heard heard = cues.of(client.lastEntity(), own);
        Optional<byte[]> personal = client.personalPart(tracked, heard);
        if (!isNews(changed, heard, personal)) {
            return List.of();
        }
        if (!heard.equals(cues.common)) {
            return join(personal, write(changed, heard, tracked::id));
        }
        changedMessages = changedMessages != null ? changedMessages : write(changed, heard, tracked::id);
        return join(personal, changedMessages);
    }

    private boolean isNews(SharedPart part, FrameCues.Heard heard, Optional<byte[]> personal) {
        return personal.isPresent() || !part.isEmpty() || !heard.cues.isEmpty() || changes.ofFrameRate;
    }

    private List<byte[]> write(SharedPart part, FrameCues.Heard heard, ToLongFunction<Entity> ids) {
        return Protocol.split(part.write(heard.cues, ids), Protocol.ToClient.FRAME, longestMessage);
    }

    private List<byte[]> join(Optional<byte[]> personal, List<byte[]> shared) {
        if (personal.isEmpty()) {
            return shared;
        }
        List<byte[]> both = new ArrayList<>(Protocol.split(personal.get(), Protocol.ToClient.PART, longestMessage));
        both.addAll(shared);
        return both;
    }
}
