package dev.cantrip.net.tcp;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Origin;
import dev.cantrip.net.Connection;
import io.netty.bootstrap.Bootstrap;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.socket.SocketChannel;
import io.netty.channel.socket.nio.NioSocketChannel;
import io.netty.handler.codec.LengthFieldPrepender;
import io.netty.util.NetUtil;
import io.netty.util.concurrent.Future;
import java.net.InetSocketAddress;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** One end of a TCP connection: a client's from {@link #open}, or a server's from a {@link TcpListener}. */
@SuppressWarnings("FutureReturnValueIgnored") // A socket's failure shows where it is read, as its end.
public final class TcpConnection implements Connection {
    /** A server sets its own bound, by {@link #backlog}, since it alone knows how large a full state is. */
    static final long MOST_UNSENT_BY_A_CLIENT = 8L << 20;

    private static final int CONNECT_MILLIS = 10_000;
    private static final int LINGER_SECONDS = 10;

    private final SocketChannel channel;
    private final String peer;
    private final String address;
    private final long mostUnsent;
    private final Inbound inbound;
    private final AtomicLong unsent = new AtomicLong();
    private volatile boolean closed;

    TcpConnection(SocketChannel channel, String peer, InetSocketAddress address, long mostUnsent) {
        this.channel = channel;
        this.peer = peer;
        this.address = NetUtil.toSocketAddressString(address);
        this.mostUnsent = mostUnsent;
        inbound = new Inbound(channel, peer);
        // A failed write must not close the socket while the peer's last words are still unread.
        channel.config().setTcpNoDelay(true).setAutoClose(false);
        channel.pipeline().addLast(new LengthFieldPrepender(Integer.BYTES), inbound);
    }

    /**
     * Connects to a server, and waits up to ten seconds for it. The connection has a thread of its own until it ends.
     *
     * @throws CantripException if it cannot be reached
     */
    public static TcpConnection open(InetSocketAddress server) {
        Sockets.checkResolved(server);
        EventLoopGroup thread = Sockets.newThread();
        var made = new CompletableFuture<TcpConnection>();
        ChannelFuture connected = new Bootstrap()
                .group(thread)
                .channel(NioSocketChannel.class)
                .option(ChannelOption.CONNECT_TIMEOUT_MILLIS, CONNECT_MILLIS)
                .handler(new ChannelInitializer<SocketChannel>() {
                    @Override
                    protected void initChannel(SocketChannel channel) {
                        made.complete(new TcpConnection(channel, "The server", server, MOST_UNSENT_BY_A_CLIENT));
                    }
                })
                .connect(server)
                .awaitUninterruptibly();
        if (!connected.isSuccess()) {
            Sockets.stop(thread);
            throw new CantripException(
                    "Cannot connect to " + NetUtil.toSocketAddressString(server) + ": " + Sockets.why(connected.cause())
                            + ".",
                    Origin.UNKNOWN,
                    connected.cause());
        }
        TcpConnection connection = made.join();
        connection.onItsThread(() -> connection.whenClosed().addListener(closed -> Sockets.stop(thread)));
        return connection;
    }

    @Override
    public void send(byte[] message) {
        if (closed || !channel.isActive()) {
            return;
        }
        if (unsent.get() > mostUnsent) {
            inbound.end(peer + " has stopped reading.");
            return;
        }
        int size = Integer.BYTES + message.length;
        unsent.addAndGet(size);
        onItsThread(() ->
                channel.writeAndFlush(Unpooled.wrappedBuffer(message)).addListener(done -> unsent.addAndGet(-size)));
    }

    @Override
    public byte @Nullable [] receive() {
        return inbound.take();
    }

    @Override
    public long backlog() {
        return unsent.get();
    }

    @Override
    public Optional<String> ended() {
        return inbound.ended();
    }

    /** Returns at once. The peer has ten seconds to read what was sent, and to close its own end. */
    @Override
    public void close() {
        if (closed) {
            return;
        }
        closed = true;
        inbound.end("The connection was closed.");
        onItsThread(this::linger);
    }

    private void linger() {
        if (!channel.isOpen()) {
            return;
        }
        Future<?> deadline = channel.eventLoop().schedule(() -> channel.close(), LINGER_SECONDS, TimeUnit.SECONDS);
        whenClosed().addListener(done -> deadline.cancel(false));
        // Writes finish in order, so an empty one finishes once all before it have. It starts past the framing.
        channel.pipeline()
                .context(LengthFieldPrepender.class)
                .writeAndFlush(Unpooled.EMPTY_BUFFER)
                .addListener(flushed -> channel.shutdownOutput());
    }

    /** For a process that is about to exit: closes, and waits up to two seconds for the peer to take what was sent. */
    public void closeAndWait() {
        close();
        whenClosed().awaitUninterruptibly(Sockets.PATIENCE_MILLIS);
    }

    ChannelFuture whenClosed() {
        return channel.closeFuture();
    }

    /** Netty would log each listener that it could not call because the thread had gone. */
    private void onItsThread(Runnable task) {
        try {
            channel.eventLoop().execute(task);
        } catch (RejectedExecutionException gone) {
            closed = true;
        }
    }

    /** The other end's address, as {@code HOST:PORT}. */
    @Override
    public String toString() {
        return address;
    }
}
