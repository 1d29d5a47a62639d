package dev.cantrip.net.tcp;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Origin;
import dev.cantrip.net.tls.ServerCertificate;
import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.socket.SocketChannel;
import io.netty.channel.socket.nio.NioServerSocketChannel;
import io.netty.handler.ssl.SslContext;
import io.netty.util.NetUtil;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** A port on which clients connect. They wait in a queue until the game's thread takes them. */
public final class TcpListener implements AutoCloseable {
    private static final int MOST_CONNECTIONS = 4096;

    private final EventLoopGroup thread = Sockets.newThread();
    private final Set<TcpConnection> open = ConcurrentHashMap.newKeySet();
    private final int most;
    private final Queue<TcpConnection> waiting;
    private final Channel port;
    private final InetSocketAddress address;
    private final @Nullable ServerCertificate certificate;
    private final @Nullable SslContext tls;
    private final long handshakeMillis;

    /** Does the arithmetic of handshakes, so that a crowd of new clients does not hold up the others' frames. */
    private final ExecutorService handshakes =
            Executors.newSingleThreadExecutor(new DefaultThreadFactory("cantrip-tls", true));

    @SuppressWarnings("FutureReturnValueIgnored") // The thread has nothing to finish.
    TcpListener(InetSocketAddress wanted, @Nullable ServerCertificate certificate, int most, long handshakeMillis) {
        this.certificate = certificate;
        this.most = most;
        this.handshakeMillis = handshakeMillis;
        tls = certificate == null ? null : Tls.forServer(certificate);
        waiting = new ArrayBlockingQueue<>(most);
        ChannelFuture bound = new ServerBootstrap()
                .group(thread)
                .channel(NioServerSocketChannel.class)
                .childHandler(Sockets.forEachClient(this::admit))
                .bind(wanted)
                .awaitUninterruptibly();
        if (!bound.isSuccess()) {
            Sockets.stop(thread);
            throw new CantripException(
                    "Cannot listen on " + NetUtil.toSocketAddressString(wanted) + ": " + Sockets.why(bound.cause())
                            + ".",
                    Origin.UNKNOWN,
                    bound.cause());
        }
        port = bound.channel();
        address = new InetSocketAddress(wanted.getAddress(), ((InetSocketAddress) port.localAddress()).getPort());
    }

    /**
     * Starts to listen, on a thread of its own. Past 4,096 open connections, a new one is closed at once. On any
     * address but loopback it uses TLS, with a new {@link #certificate}.
     *
     * @param address with port 0 for any that is free
     * @throws CantripException if the port is in use, or the address is not this machine's
     */
    public static TcpListener bind(InetSocketAddress address) {
        Netty.require();
        Sockets.checkResolved(address);
        return Tls.isRequiredAt(address)
                ? bind(address, ServerCertificate.generate())
                : new TcpListener(address, null, MOST_CONNECTIONS, Sockets.OPENING_MILLIS);
    }

    /** The same, with TLS on any address. A client has ten seconds to finish its handshake. */
    public static TcpListener bind(InetSocketAddress address, ServerCertificate certificate) {
        Netty.require();
        Sockets.checkResolved(address);
        return new TcpListener(address, certificate, MOST_CONNECTIONS, Sockets.OPENING_MILLIS);
    }

    @SuppressWarnings("FutureReturnValueIgnored") // Closing cannot fail in a way that matters.
    private void admit(SocketChannel channel) {
        InetSocketAddress from = channel.remoteAddress();
        if (from != null && open.size() < most && waiting.size() < most) {
            var connection = new TcpConnection(channel, from, null);
            SslContext context = tls;
            if (context == null) {
                connection.opened();
            } else {
                channel.pipeline()
                        .addFirst(new ServerHandshake(
                                connection, () -> context.newHandler(channel.alloc(), handshakes), handshakeMillis));
            }
            open.add(connection);
            connection.whenClosed().addListener(closed -> open.remove(connection));
            waiting.add(connection);
        } else {
            channel.close();
        }
    }

    /** With the port that it really has. */
    public InetSocketAddress address() {
        return address;
    }

    /** Empty if it does not use TLS. */
    public Optional<ServerCertificate> certificate() {
        return Optional.ofNullable(certificate);
    }

    /** The next client that has connected, if any. It does not wait. */
    public Optional<TcpConnection> accept() {
        return Optional.ofNullable(waiting.poll());
    }

    /** Frees the port and closes every connection, waiting up to two seconds for clients to take what was sent. */
    @Override
    public void close() {
        if (thread.isShuttingDown()) {
            return;
        }
        port.close().awaitUninterruptibly();
        List<TcpConnection> closing = List.copyOf(open);
        closing.forEach(TcpConnection::close);
        long deadline = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(Sockets.PATIENCE_MILLIS);
        for (TcpConnection connection : closing) {
            connection.whenClosed().awaitUninterruptibly(deadline - System.nanoTime(), TimeUnit.NANOSECONDS);
        }
        Sockets.stop(thread).awaitUninterruptibly();
        handshakes.shutdownNow();
    }

    /** Its address, as {@code HOST:PORT}. */
    @Override
    public String toString() {
        return NetUtil.toSocketAddressString(address.getAddress().getHostAddress(), address.getPort());
    }
}
