package dev.cantrip.bench;

import dev.cantrip.effect.Effect;
import dev.cantrip.effect.Effects;
import dev.cantrip.feature.net.Relevance;
import dev.cantrip.net.Client;
import dev.cantrip.net.NetOptions;
import dev.cantrip.net.Server;
import dev.cantrip.net.ServerAddress;
import dev.cantrip.net.tcp.TcpConnection;
import dev.cantrip.net.tcp.TcpListener;
import dev.cantrip.net.tls.ServerCertificate;
import dev.cantrip.place.Places;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Game;
import dev.cantrip.world.Source;
import dev.cantrip.world.Vec3;
import dev.cantrip.world.World;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;

/**
 * N2 to N4: frames of a server whose clients are on real sockets, with TLS, on loopback. The clients share its process, so
 * it counts the CPU time of the server's own two threads. One client is whole, and the others only take what arrives.
 */
final class ServerSockets extends Workload {
    /** What happens in the world. Its entities stand on a square grid, one apart. */
    enum Play {
        /** Each entity is hit once a second, with a cue, and each client is sent them all. */
        HITS,
        /** The same hits, while every player walks in every frame, and is sent what is within 8: about 200 entities. */
        WALKING,
        REST
    }

    /** The CPU time of one frame, in milliseconds. */
    record Cost(double game, double network) {}

    private static final int FRAME_RATE = 60;
    private static final double SIGHT = 8;
    private static final double STEP = 0.05;
    private static final double DAMAGE = 8;
    private static final byte[] KEEP_ALIVE = {2};
    private static final NetOptions OPTIONS = NetOptions.defaults().withTimeout(Duration.ofHours(1));
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    final List<Entity> crowd;

    private final Play play;
    private final World world = game.world();
    private final Effect strike = Effect.named("Strike")
            .cues("Cue.Hit")
            .execute((in, out) -> out.subtract(HEALTH, 1000 / (100 + in.target().get(ARMOR))))
            .build();
    private final Source rules = Source.named("rules").tags("Cue.Hit").add(strike);
    private final Game mirror = Game.with(Source.named("stats").add(STATS), rules);
    private final Server server;
    private final TcpListener listener;
    private final Thread network;
    private final List<TcpConnection> served = new ArrayList<>();
    private final List<TcpConnection> others = new ArrayList<>();
    private final List<Entity> walkers = new ArrayList<>();
    private final Client witness;
    private final int clients;
    private long frames;

    ServerSockets(Play play, int clients, int entities) {
        this.play = play;
        this.clients = clients;
        game.load(rules);
        if (play == Play.WALKING) {
            game.define(Relevance.named("Sight").within(SIGHT).build());
        }
        int side = (int) Math.ceil(Math.sqrt(entities));
        crowd = IntStream.range(0, entities)
                .mapToObj(i -> world.spawn(STATS, Places.at(i % side, 0, Math.floorDiv(i, side))))
                .toList();
        server = Server.of(game, OPTIONS);
        ServerCertificate certificate = ServerCertificate.generate();
        Set<Thread> before = new HashSet<>(Thread.getAllStackTraces().keySet());
        listener = TcpListener.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), certificate);
        network = Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> !before.contains(thread) && thread.getName().startsWith("cantrip-net"))
                .findFirst()
                .orElseThrow();
        var address = new ServerAddress(
                listener.address().getAddress().getHostAddress(),
                listener.address().getPort(),
                true,
                certificate.fingerprint(),
                "");
        for (int i = 1; i < clients; i++) {
            others.add(TcpConnection.open(address));
            // It says hello, and is never polled.
            var unused = Client.of(mirror, others.get(i - 1), "", OPTIONS, 0);
        }
        witness = Client.of(mirror, TcpConnection.open(address), "", OPTIONS, 0);
        admitAll();
    }

    private void admitAll() {
        while (server.players().size() < clients) {
            listener.accept().ifPresent(connection -> {
                served.add(connection);
                server.accept(connection, 0);
            });
            server.receive(0);
        }
        for (int i = 0; i < clients; i++) {
            walkers.add(crowd.get(i * (crowd.size() / clients)));
            server.players().get(i).possess(walkers.get(i));
        }
        server.publish(0);
        while (!witness.isJoined()) {
            drain();
        }
    }

    /** The least of three rounds, after one to warm up, since other work on the machine only ever adds to a figure. */
    static Cost measure(Play play, int clients, int entities, int framesInARound) {
        try (var workload = new ServerSockets(play, clients, entities)) {
            var unused = workload.run(framesInARound);
            List<Cost> rounds = IntStream.range(0, 3)
                    .mapToObj(round -> workload.run(framesInARound))
                    .toList();
            workload.check();
            return new Cost(
                    rounds.stream().mapToDouble(Cost::game).min().orElseThrow(),
                    rounds.stream().mapToDouble(Cost::network).min().orElseThrow());
        }
    }

    /** Each frame leaves before the next starts, as it does at 60 Hz, so the network's thread can save nothing by batching. */
    @SuppressWarnings("deprecation") // Thread.threadId needs JDK 19.
    Cost run(int count) {
        long ofGame = 0;
        long ofNetwork = THREADS.getThreadCpuTime(network.getId());
        for (int i = 0; i < count; i++) {
            int turn = (int) (frames++ % FRAME_RATE);
            for (int client = turn; client < others.size(); client += FRAME_RATE) {
                others.get(client).send(KEEP_ALIVE);
            }
            long start = THREADS.getCurrentThreadCpuTime();
            frame(turn);
            ofGame += THREADS.getCurrentThreadCpuTime() - start;
            drain();
        }
        ofNetwork = THREADS.getThreadCpuTime(network.getId()) - ofNetwork;
        return new Cost(ofGame / 1e6 / count, ofNetwork / 1e6 / count);
    }

    private void frame(int turn) {
        server.receive(now());
        for (int i = turn; play != Play.REST && i < crowd.size(); i += FRAME_RATE) {
            Effects.of(crowd.get(i)).apply(strike, crowd.get((i + 1) % crowd.size()));
        }
        if (play == Play.WALKING) {
            // Every other one walks the other way, and all turn round every ten seconds.
            double step = frames / (10 * FRAME_RATE) % 2 == 0 ? STEP : -STEP;
            for (Entity walker : walkers) {
                Vec3 at = Places.position(walker).orElseThrow();
                step = -step;
                Places.setPosition(walker, new Vec3(at.x() + step, 0, at.z()));
            }
        }
        world.frames().run(1);
        server.publish(now());
    }

    private long now() {
        return frames * 1_000_000_000 / FRAME_RATE;
    }

    private void drain() {
        do {
            LockSupport.parkNanos(200_000);
            witness.poll(now());
            others.forEach(ServerSockets::discard);
            witness.ended().ifPresent(reason -> {
                throw new IllegalStateException(reason);
            });
        } while (served.stream().anyMatch(connection -> connection.backlog() > 0));
    }

    private static void discard(TcpConnection connection) {
        byte[] message;
        do {
            message = connection.receive();
        } while (message != null);
    }

    @Override
    public void check() {
        expect("The number of clients", clients, server.players().size());
        Entity last = world.spawn();
        server.publish(now());
        while (mirror.world().entity(last.name()).isEmpty()) {
            drain();
        }
        Entity own = world.entity(
                        witness.player().orElseThrow().entity().orElseThrow().name())
                .orElseThrow();
        Vec3 centre = Places.position(own).orElseThrow();
        for (int i = 0; i < crowd.size(); i++) {
            Entity entity = crowd.get(i);
            long hits = play == Play.REST ? 0 : (frames + FRAME_RATE - 1 - i % FRAME_RATE) / FRAME_RATE;
            double health = FULL_HEALTH - DAMAGE * (double) hits;
            Vec3 at = Places.position(entity).orElseThrow();
            double distance = play == Play.WALKING ? Math.hypot(at.x() - centre.x(), at.z() - centre.z()) : 0;
            expect("The Health", health, entity.get(HEALTH));
            if (Math.abs(distance - SIGHT) > 1e-9) {
                expect(
                        "A client's Health, or 0 if it is out of sight,",
                        distance < SIGHT ? health : 0,
                        mirror.world()
                                .entity(entity.name())
                                .map(seen -> seen.get(HEALTH))
                                .orElse(0.0));
            }
        }
    }

    @Override
    public void close() {
        witness.close();
        others.forEach(TcpConnection::close);
        server.close();
        listener.close();
        mirror.close();
        super.close();
    }
}
