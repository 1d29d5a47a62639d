package dev.cantrip.net.tcp;

import static dev.cantrip.net.tcp.Loopback.ANY_PORT;
import static dev.cantrip.net.tcp.Loopback.await;
import static dev.cantrip.net.tcp.Loopback.dial;
import static dev.cantrip.net.tcp.Loopback.framed;
import static dev.cantrip.net.tcp.Loopback.read;
import static dev.cantrip.net.tcp.Loopback.until;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cantrip.error.CantripException;
import dev.cantrip.net.Connection;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelOutboundHandlerAdapter;
import io.netty.channel.embedded.EmbeddedChannel;
import java.io.ByteArrayOutputStream;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.logging.Logger;
import java.util.logging.SimpleFormatter;
import java.util.logging.StreamHandler;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(120)
class TcpTest {
    private static final byte[] LONGEST = new byte[Connection.LONGEST_MESSAGE];

    private final TcpListener listener = TcpListener.bind(ANY_PORT);

    private final Logger netty = Logger.getLogger("io.netty");
    private final ByteArrayOutputStream logged = new ByteArrayOutputStream();
    private final StreamHandler log = new StreamHandler(logged, new SimpleFormatter());

    @BeforeEach
    void listenToNetty() {
        netty.addHandler(log);
    }

    @AfterEach
    void nothingWasLogged() {
        listener.close();
        netty.removeHandler(log);
        log.flush();
        assertThat(logged.toString(StandardCharsets.UTF_8)).isEmpty();
    }

    private static byte[] next(Connection connection) throws InterruptedException {
        return await(() -> Optional.ofNullable(connection.receive()));
    }

    @Test
    void messagesArriveWholeAndInOrderEvenIfTheSenderClosesAtOnce() throws Exception {
        var random = new Random(1);
        var sent = new ArrayList<>(List.of(new byte[0], LONGEST));
        for (int i = 0; i < 100; i++) {
            sent.add(new byte[random.nextInt(20_000)]);
            random.nextBytes(sent.get(i + 2));
        }
        TcpConnection client = TcpConnection.open(listener.address());
        sent.forEach(client::send);
        client.close();

        TcpConnection served = await(listener::accept);
        for (byte[] message : sent) {
            assertThat(next(served)).isEqualTo(message);
        }
        assertThat(await(served::ended)).isEqualTo("The client closed the connection.");
        served.send(LONGEST);
        served.close();
    }

    @Test
    void aMessageMayArriveAByteAtATime() {
        var channel = new EmbeddedChannel();
        var inbound = new Inbound(channel, "The client");
        channel.pipeline().addLast(inbound);
        for (byte one : new byte[] {0, 0, 0, 2, 7, 8}) {
            assertThat(inbound.take()).isNull();
            channel.writeInbound(Unpooled.wrappedBuffer(new byte[] {one}));
        }
        assertThat(inbound.take()).containsExactly(7, 8);
    }

    @ParameterizedTest
    @CsvSource({"0, 4096", "65536, 64"})
    void aFullQueueStopsTheReadingUntilAMessageIsTaken(int length, int fit) {
        var reads = new AtomicInteger();
        var channel = new EmbeddedChannel();
        var inbound = new Inbound(channel, "The client");
        channel.pipeline().addLast(new ChannelOutboundHandlerAdapter() {
            @Override
            public void read(ChannelHandlerContext context) {
                reads.incrementAndGet();
            }
        });
        channel.pipeline().addLast(inbound);
        for (int i = 0; i < fit; i++) {
            assertThat(channel.config().isAutoRead()).isTrue();
            reads.set(0);
            channel.writeInbound(Unpooled.wrappedBuffer(framed(new byte[length])));
        }
        assertThat(reads).hasValue(0);

        assertThat(inbound.take()).hasSize(length);
        assertThat(reads).hasValue(1);
    }

    @ParameterizedTest
    @ValueSource(ints = {65_537, Integer.MAX_VALUE, -1})
    void aLengthPastTheLimitEndsTheReadingButThePeerCanStillBeTold(int length) throws Exception {
        try (Socket peer = dial(listener)) {
            peer.getOutputStream().write(framed(new byte[] {1}));
            peer.getOutputStream()
                    .write(ByteBuffer.allocate(1 << 20).putInt(length).array());
            TcpConnection served = await(listener::accept);

            assertThat(next(served)).containsExactly(1);
            assertThat(await(served::ended)).contains("larger than the limit of 64 KB");

            served.send(new byte[] {2});
            served.close();
            peer.getOutputStream().write(new byte[1 << 20]);
            assertThat(read(peer)).containsExactly(2);
            assertThat(peer.getInputStream().read()).isEqualTo(-1);
        }
    }

    @Test
    void theBacklogIsWhatThePeerHasNotTaken() throws Exception {
        try (Socket peer = dial(listener)) {
            TcpConnection served = await(listener::accept);
            for (int i = 0; i < 512; i++) {
                served.send(LONGEST);
            }
            assertThat(served.backlog()).isGreaterThan(8L << 20);

            for (int i = 0; i < 512; i++) {
                assertThat(read(peer)).hasSameSizeAs(LONGEST);
            }
            until(() -> served.backlog() == 0);
        }
    }

    @Test
    void aClientGivesUpOnAServerThatDoesNotRead() throws Exception {
        try (var deaf = new ServerSocket(0, 1, ANY_PORT.getAddress())) {
            TcpConnection client = TcpConnection.open((InetSocketAddress) deaf.getLocalSocketAddress());
            for (int i = 0; i < 1024; i++) {
                client.send(LONGEST);
            }
            assertThat(client.ended()).contains("The server has stopped reading.");
            assertThat(client.backlog()).isLessThan(9L << 20);
            client.close();
        }
    }

    @Test
    void closingTheListenerDeliversItsLastMessagesAndFreesThePort() throws Exception {
        TcpConnection client = TcpConnection.open(listener.address());
        await(listener::accept).send(new byte[] {9});
        listener.close();

        assertThat(next(client)).containsExactly(9);
        assertThat(await(client::ended)).isEqualTo("The server closed the connection.");
        client.send(new byte[] {1});
        client.closeAndWait();
        TcpListener.bind(listener.address()).close();
    }

    @Test
    void aConnectionPastTheLimitIsClosed() throws Exception {
        try (var small = new TcpListener(ANY_PORT, null, 1, 0);
                Socket first = dial(small)) {
            TcpConnection served = await(small::accept);
            try (Socket second = dial(small)) {
                assertThat(second.getInputStream().read()).isEqualTo(-1);
            }
            served.send(new byte[] {3});
            assertThat(read(first)).containsExactly(3);
        }
    }

    @Test
    void aPortInUseIsOneSentence() {
        assertThatThrownBy(() -> TcpListener.bind(listener.address()))
                .isInstanceOf(CantripException.class)
                .hasMessageMatching(
                        "Cannot listen on \\S+:" + listener.address().getPort() + ": address already in use[^.]*\\.");
    }

    @Test
    void soIsAPortWhereNothingListens() throws Exception {
        try (var held = new Socket()) {
            held.bind(ANY_PORT);
            assertThatThrownBy(() -> TcpConnection.open((InetSocketAddress) held.getLocalSocketAddress()))
                    .isInstanceOf(CantripException.class)
                    .hasMessageMatching("Cannot connect to \\S+:" + held.getLocalPort() + ": connection [^.]*\\.");
        }
    }

    @Test
    void soIsAHostThatWasNotFound() {
        assertThatThrownBy(() -> TcpConnection.open(InetSocketAddress.createUnresolved("nowhere", 1)))
                .hasMessage("The host 'nowhere' cannot be found.");
    }
}
