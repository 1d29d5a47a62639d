package dev.cantrip.net.tcp;

import static dev.cantrip.net.tcp.Loopback.ANY_PORT;
import static dev.cantrip.net.tcp.Loopback.await;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cantrip.net.Connection;
import dev.cantrip.net.ServerAddress;
import dev.cantrip.net.tls.ServerCertificate;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(120)
class TlsTest {
    private static final ServerCertificate CERTIFICATE = ServerCertificate.generate();

    private final TcpListener listener = TcpListener.bind(ANY_PORT, CERTIFICATE);

    @AfterEach
    void stop() {
        listener.close();
    }

    private static TcpConnection open(TcpListener to, String fingerprint) {
        return TcpConnection.open(new ServerAddress(
                to.address().getAddress().getHostAddress(), to.address().getPort(), true, fingerprint, ""));
    }

    private static byte[] next(Connection connection) throws InterruptedException {
        return await(() -> Optional.ofNullable(connection.receive()));
    }

    @Test
    void theLongestMessagePassesBothWaysEvenIfItsSenderClosesAtOnce() throws Exception {
        byte[] message = new byte[Connection.LONGEST_MESSAGE];
        new Random(1).nextBytes(message);
        TcpConnection client = open(listener, CERTIFICATE.fingerprint());
        client.send(message);
        TcpConnection served = await(listener::accept);
        served.send(next(served));
        served.close();

        assertThat(next(client)).isEqualTo(message);
        assertThat(await(client::ended)).isEqualTo("The server closed the connection.");
    }

    @Test
    void aServerWithAnotherFingerprintIsSentNothing() throws Exception {
        assertThatThrownBy(() -> open(listener, "0".repeat(64))).hasMessageContaining("does not have the fingerprint");

        TcpConnection client = new Dialer(listener.address(), true, "0".repeat(64)).dial();
        client.send(new byte[] {1});
        for (int i = 0; i < 2; i++) {
            TcpConnection served = await(listener::accept);
            assertThat(await(served::ended)).contains("broke off the TLS handshake");
            assertThat(served.receive()).isNull();
        }
    }

    @Test
    void withoutAFingerprintAnAuthorityMustVouchForIt() {
        assertThatThrownBy(() -> open(listener, "")).hasMessageContainingAll("no known authority", "join string");
    }

    @Test
    void aClientWithoutTlsCanBeToldWhyItIsRefused() throws Exception {
        TcpConnection client = TcpConnection.open(listener.address());
        client.send(new byte[] {1});
        TcpConnection served = await(listener::accept);

        assertThat(await(served::ended)).contains("The server uses TLS", "join string");
        assertThat(served.receive()).isNull();
        served.send(new byte[] {2});
        assertThat(next(client)).containsExactly(2);
        client.close();
    }

    @Test
    void aServerWithoutTlsIsNamedAsSuch() throws Exception {
        try (TcpListener plain = TcpListener.bind(ANY_PORT)) {
            TcpConnection client = new Dialer(plain.address(), true, CERTIFICATE.fingerprint()).dial();
            TcpConnection served = await(plain::accept);
            assertThat(await(served::ended)).isEqualTo("The client uses TLS, and this side does not.");
            served.send(new byte[20]);

            assertThat(await(client::ended)).contains("does not use TLS", "--tls");
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void aHandshakeThatStallsIsEnded(int bytesSent) throws Exception {
        try (var hasty = new TcpListener(ANY_PORT, CERTIFICATE, 1, 100);
                Socket peer = Loopback.dial(hasty)) {
            peer.getOutputStream().write(new byte[] {0x16}, 0, bytesSent);

            assertThat(await(await(hasty::accept)::ended)).contains("did not finish the TLS handshake in time");
        }
    }

    /** A dialer opens nothing until it dials. */
    @ParameterizedTest
    @CsvSource({"127.0.0.1,false", "127.8.8.8,false", "::1,false", "0.0.0.0,true", "192.0.2.1,true", "2001:db8::1,true"
    })
    void everyAddressButLoopbackGetsTlsUnasked(String literal, boolean tls) throws Exception {
        assertThat(new Dialer(new InetSocketAddress(InetAddress.getByName(literal), 1), false, "").usesTls())
                .isEqualTo(tls);
    }
}
