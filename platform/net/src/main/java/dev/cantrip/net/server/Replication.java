package dev.cantrip.net.server;

import dev.cantrip.error.CantripException;
import dev.cantrip.net.schema.Schema;
import dev.cantrip.net.wire.Protocol;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Game;
import dev.cantrip.world.Player;
import dev.cantrip.world.World;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;

/** Turns a server's world into frames for its clients. Until it has one, it does not watch the world at all. */
public final class Replication {
    final World world;
    final Consumer<CantripException> failures;
    private final Game game;
    private final List<JoinedClient> clients = new ArrayList<>();
    private Schema schema;

    private @Nullable ChangeLog log;
    private @Nullable SharedPart shared;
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
            shared = null;
        }
    }

    /** @param send takes its messages, and the time */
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
    }

    /** For when no client is left, or is expected back. */
    public void stopWatching() {
        if (log != null) {
            log.close();
        }
        log = null;
        shared = null;
    }

    /** The living entity that clients know by an id, if there is one. */
    @Nullable
    Entity entity(long id) {
        return shared == null ? null : shared.entity(id);
    }

    /**
     * Makes this frame's messages for each client, in the order they joined: its personal part, then the shared part.
     * A client that has nothing to hear is given none.
     */
    public void publish(int longestMessage, long now) {
        ChangeLog changes = log;
        if (changes == null) {
            return;
        }
        Map<JoinedClient, List<byte[]>> frames;
        // Features' code runs as their state is written, and must neither change the world nor mark it.
        world.callStack().beginReading();
        try {
            frames = write(
                    changes, bytes -> Protocol.split(bytes, Protocol.ToClient.FRAME, longestMessage), longestMessage);
        } finally {
            world.callStack().endReading();
            changes.clear();
        }
        frames.forEach((client, messages) -> client.send.accept(messages, now));
    }

    private Map<JoinedClient, List<byte[]>> write(
            ChangeLog changes, Function<byte[], List<byte[]>> asFrame, int longest) {
        boolean isFirst = shared == null || epoch != world.state().epoch;
        if (isFirst) {
            epoch = world.state().epoch;
            shared = new SharedPart(world, schema, () -> ++ids, failures);
            shared.work.effectsVisibleToAll = effectsVisibleToAll;
            clients.forEach(client -> client.needsEverything = true);
        }
        SharedPart part = Objects.requireNonNull(shared);
        List<byte[]> changed = part.changes(changes, isFirst).map(asFrame).orElse(List.of());
        List<byte[]> everything = clients.stream().anyMatch(client -> client.needsEverything)
                ? asFrame.apply(part.everything())
                : List.of();
        Map<JoinedClient, List<byte[]>> frames = new LinkedHashMap<>();
        for (JoinedClient client : clients) {
            List<byte[]> messages = client.needsEverything ? everything : changed;
            Optional<byte[]> own = client.personalPart(part);
            if (own.isPresent()) {
                List<byte[]> both = new ArrayList<>(Protocol.split(own.get(), Protocol.ToClient.PART, longest));
                both.addAll(messages.isEmpty() ? asFrame.apply(part.unchanged()) : messages);
                messages = both;
            }
            client.needsEverything = false;
            frames.put(client, messages);
        }
        return frames;
    }
}
