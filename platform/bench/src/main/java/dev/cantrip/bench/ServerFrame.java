package dev.cantrip.bench;

import dev.cantrip.effect.Effect;
import dev.cantrip.effect.Effects;
import dev.cantrip.net.Client;
import dev.cantrip.net.Connection;
import dev.cantrip.net.NetOptions;
import dev.cantrip.net.Server;
import dev.cantrip.world.CueEvent;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Game;
import dev.cantrip.world.Source;
import dev.cantrip.world.World;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;

/**
 * N1: one 1/60 s frame of a server with 64 clients and 1,000 entities, each of which is hit once a second by an
 * execution with a cue. Each client possesses one of them. It receives, advances and publishes; the connections only
 * count what they are given, so no socket's cost is in it.
 */
public class ServerFrame extends Workload {
    private static final int CLIENTS = 64;
    private static final int ENTITIES = 1000;
    private static final int FRAME_RATE = 60;
    private static final byte[] KEEP_ALIVE = {2};

    /** 1000 / (100 + Armor). */
    private static final double DAMAGE = 8;

    /** One end of a link that takes no time. */
    private static final class Line implements Connection {
        final ArrayDeque<byte[]> arrived = new ArrayDeque<>();
        Consumer<byte[]> onward = message -> {};
        long bytes;

        @Override
        public void send(byte[] message) {
            bytes += Integer.BYTES + message.length;
            onward.accept(message);
        }

        @Override
        public byte @Nullable [] receive() {
            return arrived.poll();
        }

        @Override
        public long backlog() {
            return 0;
        }

        @Override
        public Optional<String> ended() {
            return Optional.empty();
        }

        @Override
        public void close() {}
    }

    final List<Entity> crowd;

    private final World world = game.world();
    private final Effect strike = Effect.named("Strike")
            .cues("Cue.Hit")
            .execute((in, out) -> out.subtract(HEALTH, 1000 / (100 + in.target().get(ARMOR))))
            .build();
    private final Server server;
    private final List<Line> lines = Stream.generate(Line::new).limit(CLIENTS).toList();
    /** One client is real, and catches up only when it is checked. */
    private final Game mirror = Game.with(Source.named("rules").tags("Cue.Hit").add(STATS, strike));

    private final Client witness;
    private long frames;
    private long cues;

    public ServerFrame() {
        game.declare("Cue.Hit");
        game.define(strike);
        crowd = Stream.generate(() -> world.spawn(STATS)).limit(ENTITIES).toList();
        server = Server.of(game, NetOptions.defaults());
        Line line = new Line();
        line.onward = hello -> lines.forEach(each -> each.arrived.add(hello));
        witness = Client.of(mirror, line, "", NetOptions.defaults(), 0);
        mirror.on(CueEvent.class, cue -> cues++);
        lines.get(0).onward = line.arrived::add;
        lines.forEach(each -> server.accept(each, 0));
        server.receive(0);
        IntStream.range(0, CLIENTS).forEach(i -> server.players().get(i).possess(crowd.get(i)));
        server.publish(0);
        lines.forEach(each -> each.bytes = 0);
    }

    /** What one client is sent in a second, with each message's length as TCP's framing has it. It takes no timing. */
    static long bytesPerClientEachSecond() {
        try (ServerFrame workload = new ServerFrame()) {
            IntStream.range(0, 10 * FRAME_RATE).forEach(frame -> workload.run());
            workload.check();
            return workload.lines.stream().mapToLong(line -> line.bytes).sum() / CLIENTS / 10;
        }
    }

    @Benchmark
    public void run() {
        int turn = (int) (frames++ % FRAME_RATE);
        long now = frames * 1_000_000_000 / FRAME_RATE;
        for (int i = turn; i < CLIENTS; i += FRAME_RATE) {
            lines.get(i).arrived.add(KEEP_ALIVE);
        }
        server.receive(now);
        for (int i = turn; i < ENTITIES; i += FRAME_RATE) {
            Effects.of(crowd.get(i)).apply(strike, crowd.get((i + 1) % ENTITIES));
        }
        world.frames().run(1);
        server.publish(now);
    }

    @Override
    public void check() {
        witness.poll(0);
        expect("The number of clients", CLIENTS, server.players().size());
        long hits = 0;
        for (int i = 0; i < ENTITIES; i++) {
            long own = (frames + FRAME_RATE - 1 - i % FRAME_RATE) / FRAME_RATE;
            Entity entity = crowd.get(i);
            hits += own;
            expect("The Health lost", DAMAGE * (double) own, FULL_HEALTH - entity.get(HEALTH));
            expect(
                    "A client's Health",
                    entity.get(HEALTH),
                    mirror.world().entity(entity.name()).orElseThrow().get(HEALTH));
        }
        expect("The cues that a client heard", (double) hits, (double) cues);
    }
}
