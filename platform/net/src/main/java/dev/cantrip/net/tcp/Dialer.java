package dev.cantrip.net.tcp;

import dev.cantrip.error.CantripException;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.socket.SocketChannel;
import io.netty.channel.socket.nio.NioSocketChannel;
import io.netty.handler.ssl.SslContext;
import io.netty.handler.ssl.SslHandler;
import io.netty.util.NetUtil;
import io.netty.util.concurrent.Future;
import java.net.InetSocketAddress;
import org.jspecify.annotations.Nullable;

/** Opens a client's connections to one server, each in the same way and with a thread of its own until it ends. */
@SuppressWarnings("FutureReturnValueIgnored") // Each failure ends the connection.
final class Dialer {
    private final InetSocketAddress server;
    private final @Nullable SslContext tls;
    private final boolean hasFingerprint;

    /** @param withTls whether to use it even on loopback */
    Dialer(InetSocketAddress server, boolean withTls, String fingerprint) {
        Sockets.checkResolved(server);
        this.server = server;
        tls = withTls || Tls.isRequiredAt(server) ? Tls.forClient(fingerprint) : null;
        hasFingerprint = !fingerprint.isEmpty();
    }

    boolean usesTls() {
        return tls != null;
    }

    TcpConnection dialAndWait() {
        TcpConnection connection = dial();
        if (!connection.awaitOpen()) {
            throw new CantripException(connection.ended().orElseThrow());
        }
        return connection;
    }

    /** It returns at once. Nothing is written until the server has proved who it is. */
    TcpConnection dial() {
        SocketChannel channel = new NioSocketChannel();
        channel.config().setConnectTimeoutMillis(Sockets.OPENING_MILLIS);
        var connection = new TcpConnection(channel, server, this);
        EventLoopGroup thread = Sockets.newThread();
        thread.register(channel).addListener(registered -> {
            connection.whenClosed().addListener(closed -> Sockets.stop(thread));
            channel.connect(server).addListener(done -> connected(connection, channel, done));
        });
        return connection;
    }

    private void connected(TcpConnection connection, SocketChannel channel, Future<?> attempt) {
        if (!attempt.isSuccess()) {
            fail(connection, Sockets.why(attempt.cause()));
        } else if (tls == null) {
            connection.opened();
        } else {
            SslHandler handler = tls.newHandler(channel.alloc(), server.getHostString(), server.getPort());
            handler.setHandshakeTimeoutMillis(Sockets.OPENING_MILLIS);
            handler.handshakeFuture().addListener(done -> {
                if (done.isSuccess()) {
                    connection.opened();
                } else {
                    fail(connection, Tls.why(done.cause(), hasFingerprint));
                }
            });
            channel.pipeline().addFirst(handler);
        }
    }

    private void fail(TcpConnection connection, String why) {
        connection.failToOpen("Cannot connect to " + NetUtil.toSocketAddressString(server) + ": " + why + ".");
    }
}
