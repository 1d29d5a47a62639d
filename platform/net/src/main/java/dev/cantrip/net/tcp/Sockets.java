package dev.cantrip.net.tcp;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.SocketChannel;
import io.netty.util.concurrent.DefaultThreadFactory;
import io.netty.util.concurrent.Future;
import java.net.InetSocketAddress;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** What listening and connecting have in common. */
final class Sockets {
    /** How long a caller that is about to exit waits for its last messages to be taken. */
    static final long PATIENCE_MILLIS = 2000;

    /** How long connecting may take, and then the TLS handshake. */
    static final int OPENING_MILLIS = 10_000;

    private Sockets() {}

    /** One thread is enough, since it only copies bytes. */
    static EventLoopGroup newThread() {
        return new MultiThreadIoEventLoopGroup(
                1, new DefaultThreadFactory("cantrip-net", true), NioIoHandler.newFactory());
    }

    static Future<?> stop(EventLoopGroup thread) {
        return thread.shutdownGracefully(0, PATIENCE_MILLIS, TimeUnit.MILLISECONDS);
    }

    static void checkResolved(InetSocketAddress address) {
        if (address.isUnresolved()) {
            throw new CantripException("The host " + Names.quote(address.getHostString()) + " cannot be found.");
        }
    }

    /** The system's own words, without the class names and addresses that Netty wraps them in. */
    static String why(Throwable failure) {
        Throwable cause = failure.getCause();
        if (cause != null) {
            return why(cause);
        }
        String words = String.valueOf(failure.getMessage()).split(": ", 2)[0];
        return words.isEmpty() ? failure.toString() : Character.toLowerCase(words.charAt(0)) + words.substring(1);
    }

    /** It is here so that {@link TcpListener} can be linked without Netty, and say that it is missing. */
    static ChannelHandler forEachClient(Consumer<SocketChannel> admit) {
        return new ChannelInitializer<SocketChannel>() {
            @Override
            protected void initChannel(SocketChannel channel) {
                admit.accept(channel);
            }
        };
    }
}
