package dev.cantrip.net.tcp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.net.Client;
import dev.cantrip.net.NetOptions;
import dev.cantrip.net.Server;
import dev.cantrip.net.ServerAddress;
import dev.cantrip.net.tls.ServerCertificate;
import dev.cantrip.world.AttributeSet;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Game;
import dev.cantrip.world.PlayerEvent;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A real client and server, with and without TLS, over a link that delays, splits and is cut. */
@Timeout(200)
class ThroughAProxyTest {
    private static final AttributeSet TALLY =
            AttributeSet.named("Tally").with("Count", 0).build();
    private static final NetOptions OPTIONS = NetOptions.defaults()
            .withToken("open-sesame")
            .withTimeout(Duration.ofMinutes(5))
            .withGrace(Duration.ofMinutes(5));

    private final Game game = Game.with(TALLY);
    private final Game mirror = Game.with(TALLY);
    private final Entity tally = game.world().spawn("scoreboard", TALLY);
    private final Server server = Server.of(game, OPTIONS);
    private final List<PlayerEvent.Change> changes = new ArrayList<>();
    private TcpListener listener;
    private Proxy proxy;
    private Client client;
    private int returns;

    private void join(boolean tls) throws Exception {
        game.on(PlayerEvent.class, event -> changes.add(event.change()));
        server.onReturn(player -> returns++);
        listener = tls
                ? TcpListener.bind(Loopback.ANY_PORT, ServerCertificate.generate())
                : TcpListener.bind(Loopback.ANY_PORT);
        proxy = new Proxy(listener);
        var address = new ServerAddress(
                proxy.address().getAddress().getHostAddress(),
                proxy.address().getPort(),
                tls,
                listener.certificate().map(ServerCertificate::fingerprint).orElse(""),
                "");
        client = Client.of(mirror, TcpConnection.open(address), "ann", OPTIONS, System.nanoTime());
        playUntil(client::isJoined);
    }

    private void playUntil(BooleanSupplier done) throws InterruptedException {
        Loopback.until(() -> {
            long now = System.nanoTime();
            listener.accept().ifPresent(connection -> server.accept(connection, now));
            server.receive(now);
            server.publish(now);
            client.poll(now);
            assertThat(client.ended()).isEmpty();
            return done.getAsBoolean();
        });
    }

    @AfterEach
    void stop() throws IOException {
        client.close();
        proxy.close();
        server.close();
        listener.close();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void onlyTlsHidesTheTokenAndTheWorld(boolean tls) throws Exception {
        join(tls);
        assertThat(proxy.seen().contains("open-sesame")).isEqualTo(!tls);
        assertThat(proxy.seen().contains("scoreboard")).isEqualTo(!tls);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    @Tag("slow")
    void aClientComesBackWhereverItsConnectionIsCut(boolean tls) throws Exception {
        join(tls);
        Entity seen = mirror.world().entity("scoreboard").orElseThrow();
        for (long round = 1; round <= 6; round++) {
            int before = returns;
            proxy.refusing = true;
            proxy.cut();
            playUntil(() -> client.away().isPresent());
            tally.setBase("Count", (double) round);
            // The next attempt is cut too: in its handshake, its hello, its welcome or its first frame.
            proxy.cutAfter = round * round * (tls ? 40L : 4L);
            proxy.refusing = false;
            playUntil(() -> returns > before && client.away().isEmpty() && seen.get("Count") == tally.get("Count"));
        }

        assertThat(seen.exists()).isTrue();
        assertThat(seen.get("Count")).isEqualTo(6);
        assertThat(changes).containsExactly(PlayerEvent.Change.JOINED);
    }
}
