package dev.cantrip.net.tcp;

import static dev.cantrip.net.tcp.Loopback.ANY_PORT;
import static dev.cantrip.net.tcp.Loopback.await;
import static dev.cantrip.net.tcp.Loopback.until;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.net.Client;
import dev.cantrip.net.Connection;
import dev.cantrip.net.NetOptions;
import dev.cantrip.net.Server;
import dev.cantrip.world.AttributeEvent;
import dev.cantrip.world.AttributeSet;
import dev.cantrip.world.Game;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.Socket;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Two good clients watch a count that goes up in every frame, while a third misbehaves. The clock is the test's. */
@Timeout(200)
class BadClientsTest {
    private static final AttributeSet TALLY =
            AttributeSet.named("Tally").with("Count", 0).build();
    private static final NetOptions OPTIONS =
            NetOptions.defaults().withToken("sesame").withBacklog(64 << 10);
    private static final long FRAME = Duration.ofMillis(20).toNanos();

    private final Game game = Game.with(TALLY);
    private final Server server = Server.of(game, OPTIONS);
    private final TcpListener listener = TcpListener.bind(ANY_PORT);
    private final List<Server.Departure> departures = new ArrayList<>();
    private final List<Watcher> watchers = new ArrayList<>();
    private final PlainConnection line = new PlainConnection();
    private long now;
    private int count;

    private record Watcher(Client client, List<Integer> seen) {}

    /** On a blocking socket, which is read only when the test allows. */
    private static final class PlainConnection implements Connection {
        Socket socket = new Socket();
        byte[] lastSent = {};
        boolean reads = true;

        @Override
        public void send(byte[] message) {
            lastSent = message;
            try {
                socket.getOutputStream().write(Loopback.framed(message));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        @Override
        public byte @Nullable [] receive() {
            try {
                return reads && socket.getInputStream().available() > 0 ? Loopback.read(socket) : null;
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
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

    @BeforeEach
    void letTwoIn() throws Exception {
        game.world().spawn("tally", TALLY);
        server.onDeparture(departures::add);
        for (String name : List.of("ann", "bob")) {
            Game mirror = Game.with(TALLY);
            var watcher = new Watcher(join(mirror, TcpConnection.open(listener.address()), name), new ArrayList<>());
            mirror.observe(AttributeEvent.class, event -> {
                if (event.entity().name().equals("tally")) {
                    watcher.seen().add((int) event.to());
                }
            });
            watchers.add(watcher);
        }
        line.socket = Loopback.dial(listener);
    }

    @AfterEach
    void stop() throws IOException {
        line.socket.close();
        server.close();
        listener.close();
    }

    private Client join(Game mirror, Connection connection, String name) throws InterruptedException {
        Client client = Client.of(mirror, connection, name, OPTIONS, now);
        server.accept(await(listener::accept), now);
        until(() -> {
            server.receive(now);
            server.publish(now);
            client.poll(now);
            return client.isJoined();
        });
        return client;
    }

    private Client joinedEve() throws InterruptedException {
        return join(Game.with(TALLY), line, "eve");
    }

    private void frame() throws InterruptedException {
        now += FRAME;
        count++;
        server.receive(now);
        game.world().entities().forEach(entity -> entity.setBase("Count", count + 1 / 3.0));
        game.world().frames().run(1);
        server.publish(now);
        for (Watcher watcher : watchers) {
            until(() -> {
                watcher.client().poll(now);
                assertThat(watcher.client().ended()).isEmpty();
                return watcher.seen().contains(count);
            });
        }
    }

    /** Runs frames until somebody is sent away, and a few more. Returns the reason. */
    private String sentAway(Runnable eachFrame) throws InterruptedException {
        while (departures.isEmpty()) {
            eachFrame.run();
            frame();
        }
        for (int i = 0; i < 3; i++) {
            frame();
        }
        assertThat(departures).hasSize(1);
        assertThat(server.players()).map(Object::toString).containsExactly("ann", "bob");
        List<Integer> everyFrame = IntStream.rangeClosed(1, count).boxed().toList();
        assertThat(watchers).allSatisfy(watcher -> assertThat(watcher.seen()).isEqualTo(everyFrame));
        return departures.get(0).reason();
    }

    private void assertTold(Client eve, String reason) throws InterruptedException {
        line.reads = true;
        assertThat(await(() -> {
                    eve.poll(now);
                    return eve.ended();
                }))
                .isEqualTo(reason);
    }

    @Test
    void malformed() throws Exception {
        Client eve = joinedEve();
        line.send(new byte[] {(byte) 0xee, 1, 2, 3});

        String reason = sentAway(() -> {});
        assertThat(reason).contains("malformed");
        assertTold(eve, reason);
    }

    @Test
    void oversized() throws Exception {
        Client eve = joinedEve();
        line.send(new byte[64 * 1024 + 1]);

        String reason = sentAway(() -> {});
        assertThat(reason).contains("64 KB");
        assertTold(eve, reason);
    }

    @Test
    void flooding() throws Exception {
        Client eve = joinedEve();
        byte[] hello = line.lastSent;
        while (line.lastSent.length == hello.length) {
            frame();
            eve.poll(now);
        }
        for (int i = 0; i < 10_000; i++) {
            line.send(line.lastSent);
        }

        String reason = sentAway(() -> {});
        assertThat(reason).containsPattern("1,?000");
        assertTold(eve, reason);
    }

    @Test
    void silent() throws Exception {
        Client eve = joinedEve();

        String reason = sentAway(() -> {});
        assertThat(reason).contains("10 s");
        assertThat(Duration.ofNanos(now)).isBetween(Duration.ofSeconds(10), Duration.ofSeconds(11));
        assertTold(eve, reason);
    }

    @Test
    @Tag("slow")
    void slowReading() throws Exception {
        for (int i = 0; i < 5000; i++) {
            game.world().spawn(TALLY);
        }
        Client eve = joinedEve();
        line.reads = false;

        String reason = sentAway(() -> eve.poll(now));
        assertThat(reason).contains("read");
        assertTold(eve, reason);
    }

    @Test
    void withAWrongToken() throws Exception {
        Client eve = Client.of(Game.with(TALLY), line, "eve", OPTIONS.withToken("barley"), now);
        server.accept(await(listener::accept), now);

        String reason = sentAway(() -> {});
        assertThat(reason).contains("token").doesNotContain("sesame");
        assertTold(eve, reason);
        assertThat(eve.isJoined()).isFalse();
    }
}
