package dev.cantrip.net.tcp;

import dev.cantrip.error.CantripException;
import dev.cantrip.net.Connection;
import dev.cantrip.net.Reconnectable;
import dev.cantrip.net.ServerAddress;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelFuture;
import io.netty.channel.socket.SocketChannel;
import io.netty.util.NetUtil;
import java.net.InetSocketAddress;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** One end of a TCP connection: a client's from {@link #open}, or a server's from a {@link TcpListener}. */
@SuppressWarnings("FutureReturnValueIgnored") // A socket's failure shows where it is read, as its end.
public final class TcpConnection implements Connection, Reconnectable {
    /** A server sets its own bound, by {@link #backlog}, since it alone knows how large a full state is. */
    static final long MOST_UNSENT_BY_A_CLIENT = 8L << 20;

    private static final int LINGER_SECONDS = 10;

    private final SocketChannel channel;
    private final String address;

    /** Null at a server's end. */
    private final @Nullable Dialer dialer;

    private final Inbound inbound;
    private final Queue<byte[]> outbound = new ConcurrentLinkedQueue<>();
    private final AtomicBoolean writeIsDue = new AtomicBoolean();
    private final AtomicLong unsent = new AtomicLong();

    /** True once messages may be written, and false if they never may. */
    private final CompletableFuture<Boolean> opening = new CompletableFuture<>();

    private volatile boolean closed;
    private @Nullable TcpConnection successor;

    TcpConnection(SocketChannel channel, InetSocketAddress address, @Nullable Dialer dialer) {
        this.channel = channel;
        this.address = NetUtil.toSocketAddressString(address);
        this.dialer = dialer;
        inbound = new Inbound(channel, dialer == null ? "The client" : "The server");
        // A failed write must not close the socket while the peer's last words are still unread.
        channel.config().setTcpNoDelay(true).setAutoClose(false);
        channel.pipeline().addLast(inbound);
    }

    /**
     * Connects to a server, and waits up to ten seconds for it and as long again for TLS. On any address but loopback, the
     * server needs a certificate that an authority vouches for. The connection has a thread of its own until it ends.
     *
     * @throws CantripException if it cannot be reached or trusted
     */
    public static TcpConnection open(InetSocketAddress server) {
        Netty.require();
        return new Dialer(server, false, "").dialAndWait();
    }

    /** The same, for the server of a join string. Its token is not sent here: give that to the client's options. */
    public static TcpConnection open(ServerAddress server) {
        Netty.require();
        return new Dialer(new InetSocketAddress(server.host(), server.port()), server.tls(), server.fingerprint())
                .dialAndWait();
    }

    @Override
    public TcpConnection reconnect() {
        if (dialer == null) {
            throw new CantripException("Only a client's end of a connection can be made again.");
        }
        successor = dialer.dial();
        return successor;
    }

    /** On its own thread: lets what has been sent leave. */
    void opened() {
        opening.complete(true);
        write();
    }

    /** On its own thread: takes no message from the peer, which can still be told why. */
    void refuse(String reason) {
        inbound.end(reason);
        opened();
    }

    /** On its own thread. It does nothing to a connection that has opened. */
    void failToOpen(String reason) {
        if (!opening.isDone()) {
            inbound.end(reason);
            opening.complete(false);
            channel.close();
        }
    }

    boolean awaitOpen() {
        return opening.join();
    }

    @Override
    public void send(byte[] message) {
        if (closed || !channel.isOpen()) {
            return;
        }
        if (dialer != null && unsent.get() > MOST_UNSENT_BY_A_CLIENT) {
            inbound.end("The server has stopped reading.");
            return;
        }
        unsent.addAndGet(Integer.BYTES + message.length);
        outbound.add(message);
        if (writeIsDue.compareAndSet(false, true)) {
            onItsThread(this::write);
        }
    }

    /** All that has gathered leaves in one call to the system. */
    private void write() {
        writeIsDue.set(false);
        if (!opening.getNow(false)) {
            return;
        }
        for (byte[] message = outbound.poll(); message != null; message = outbound.poll()) {
            int size = Integer.BYTES + message.length;
            channel.write(channel.alloc().buffer(size).writeInt(message.length).writeBytes(message))
                    .addListener(done -> unsent.addAndGet(-size));
        }
        channel.flush();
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
        failToOpen("The connection was closed.");
        if (!channel.isOpen()) {
            return;
        }
        var deadline = channel.eventLoop().schedule(() -> channel.close(), LINGER_SECONDS, TimeUnit.SECONDS);
        whenClosed().addListener(done -> deadline.cancel(false));
        // Writes finish in order, so an empty one finishes once all before it have.
        channel.writeAndFlush(Unpooled.EMPTY_BUFFER).addListener(flushed -> channel.shutdownOutput());
    }

    /**
     * For a process that is about to exit: closes the latest of this connection and those that were made in its place, and
     * waits up to two seconds for the peer to take what was sent.
     */
    public void closeAndWait() {
        TcpConnection latest = this;
        while (latest.successor != null) {
            latest = latest.successor;
        }
        latest.close();
        latest.whenClosed().awaitUninterruptibly(Sockets.PATIENCE_MILLIS);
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
