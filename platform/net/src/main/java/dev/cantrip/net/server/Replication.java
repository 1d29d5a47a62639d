package dev.cantrip.net.server;

import dev.cantrip.error.CantripException;
import dev.cantrip.net.schema.Schema;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Game;
import dev.cantrip.world.Player;
import dev.cantrip.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;

/** Turns a server's world into frames for its clients. It does not watch the world until the first client joins. */
public final class Replication {
    final World world;
    final Consumer<CantripException> failures;
    private final Game game;
    private final List<JoinedClient> clients = new ArrayList<>();
    private Schema schema;

    private @Nullable ChangeLog log;
    private @Nullable TrackedWorld tracked;

    /** Null unless the game has relevance rules. */
    private @Nullable Interest interest;

    private boolean effectsVisibleToAll;
    private int epoch;
    private long ids;

    /** It gives a failure of a feature's code to the consumer, and goes on. */
    public Replication(Game game, Consumer<CantripException> failures) {
        this.game = game;
        this.failures = failures;
        world = game.world();
        schema = new Schema(world);
    }

    public Schema schema() {
        return schema;
    }

    public boolean followsRules() {
        return schema.isOf(world.registry());
    }

    /** Takes up the rules in force. The clients that joined under others must then be removed. */
    public void followRules() {
        stopWatching();
        schema = new Schema(world);
    }

    public void setEffectsVisibleToAll(boolean visible) {
        if (visible != effectsVisibleToAll) {
            effectsVisibleToAll = visible;
            forgetWhatWasSent();
        }
    }

    /** Starts to send a client frames. The consumer takes each frame's messages, and the time. */
    public JoinedClient add(Player player, ObjLongConsumer<List<byte[]>> send) {
        if (log == null) {
            log = new ChangeLog(game, schema(), entity -> clients.stream().anyMatch(each -> each.possesses(entity)));
        }
        JoinedClient client = new JoinedClient(player, this, log, send);
        clients.add(client);
        return client;
    }

    /** Entities keep their ids, for when it comes back. */
    public void remove(JoinedClient client) {
        clients.remove(client);
        if (interest != null && client.view != null) {
            interest.remove(client.view);
        }
    }

    /** For when no client is left, or is expected back. */
    public void stopWatching() {
        if (log != null) {
            log.close();
        }
        log = null;
        forgetWhatWasSent();
    }

    private void forgetWhatWasSent() {
        tracked = null;
        interest = null;
        clients.forEach(JoinedClient::startAgain);
    }

    /** The living entity that a client knows by an id, if there is one. */
    @Nullable
    Entity entity(long id, JoinedClient client) {
        TrackedEntity entity = tracked == null ? null : tracked.withId(id);
        boolean isSent = schema.relevance.isEmpty() || (client.view != null && client.view.sees(entity));
        return entity != null && entity.owner.exists() && isSent ? entity.owner : null;
    }

    /** Sends each client this frame's messages, in the order they joined. */
    public void publish(int longestMessage, long now) {
        ChangeLog changes = log;
        if (changes == null) {
            return;
        }
        // Rules and features run as the frame is written, and must neither change the world nor mark it.
        world.callStack().enterQuery();
        world.callStack().beginReading();
        List<List<byte[]>> frames;
        try {
            frames = write(changes, longestMessage);
        } catch (RuntimeException | Error e) {
            // Part of the frame is recorded as sent but never will be, so every client needs a full one.
            forgetWhatWasSent();
            throw e;
        } finally {
            world.callStack().endReading();
            changes.clear();
            world.callStack().leave();
        }
        for (int i = 0; i < frames.size(); i++) {
            clients.get(i).send.accept(frames.get(i), now);
        }
    }

    private List<List<byte[]>> write(ChangeLog marks, int longestMessage) {
        if (tracked == null || epoch != world.state().epoch) {
            forgetWhatWasSent();
            epoch = world.state().epoch;
            tracked = new TrackedWorld(world, schema, () -> ++ids, effectsVisibleToAll, failures);
            interest = schema.relevance.isEmpty() ? null : new Interest(tracked, schema.relevance);
        }
        TrackedWorld all = Objects.requireNonNull(tracked);
        TrackedWorld.Changes changes = all.findChanges(marks);
        Interest filter = interest;
        if (filter != null) {
            clients.stream().filter(each -> each.view == null).forEach(each -> each.view = filter.add(each.player));
            filter.update(changes, marks);
        }
        var writer = new FrameWriter(all, changes, filter, marks, longestMessage);
        List<List<byte[]>> frames = clients.stream().map(writer::messagesFor).toList();
        all.forgetDestroyed(changes);
        return frames;
    }
}
