package dev.cantrip.net.tcp;

import dev.cantrip.net.Connection;
import io.netty.buffer.ByteBuf;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.socket.SocketChannel;
import io.netty.handler.codec.ByteToMessageDecoder;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * Cuts what arrives into messages, and holds them for the game's thread. While the queue is full the socket is not read,
 * so TCP itself holds the sender back.
 *
 * <p>Once it has ended it reads on and throws the bytes away. A socket that is closed with unread bytes is reset, and a
 * reset can cost the peer the message that says why.
 */
final class Inbound extends ByteToMessageDecoder {
    static final int MOST_MESSAGES = 4096;
    static final int MOST_BYTES = 4 << 20;

    private final Channel channel;
    private final String peer;
    private final Queue<byte[]> messages = new ArrayDeque<>();
    private int bytes;
    private @Nullable String ended;

    /** With this, {@link TcpConnection} can be linked without Netty, and say that it is missing. */
    static Inbound of(SocketChannel channel, String peer) {
        return new Inbound(channel, peer);
    }

    /** @param peer what the other end is, as the subject of a sentence */
    Inbound(Channel channel, String peer) {
        this.channel = channel;
        this.peer = peer;
    }

    @Override
    protected synchronized void decode(ChannelHandlerContext context, ByteBuf in, List<Object> unused) {
        while (ended == null && in.readableBytes() >= Integer.BYTES) {
            long length = in.getUnsignedInt(in.readerIndex());
            if (in.getByte(in.readerIndex()) == Tls.HANDSHAKE) {
                end(peer + " uses TLS, and this side does not.");
            } else if (length > Connection.LONGEST_MESSAGE) {
                end(peer + " sent a message larger than the limit of " + (Connection.LONGEST_MESSAGE >> 10)
                        + " KB, or does not speak Cantrip's protocol.");
            } else if (in.readableBytes() - Integer.BYTES < length) {
                break;
            } else {
                byte[] message = new byte[in.readInt()];
                in.readBytes(message);
                messages.add(message);
                bytes += message.length;
            }
        }
        if (ended != null) {
            in.skipBytes(in.readableBytes());
        }
        regulate();
    }

    /** The decoder's own would ask for more whenever it passed nothing on, which is always, and so defeat the bound. */
    @Override
    public void channelReadComplete(ChannelHandlerContext context) {
        discardSomeReadBytes();
    }

    @Override
    public void channelInactive(ChannelHandlerContext context) throws Exception {
        super.channelInactive(context);
        end(peer + " closed the connection.");
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // Nothing more can be done for a socket that will not close.
    public void exceptionCaught(ChannelHandlerContext context, Throwable failure) {
        end("The connection was lost: " + Sockets.why(failure) + ".");
        context.close();
    }

    synchronized byte @Nullable [] take() {
        byte[] message = messages.poll();
        if (message != null) {
            bytes -= message.length;
            regulate();
        }
        return message;
    }

    /** The first reason stands. */
    synchronized void end(String reason) {
        if (ended == null) {
            ended = reason;
            regulate();
        }
    }

    /** Empty until the last message is taken, or one that arrived between two calls could be missed. */
    synchronized Optional<String> ended() {
        return messages.isEmpty() ? Optional.ofNullable(ended) : Optional.empty();
    }

    private void regulate() {
        boolean reads = ended != null || (messages.size() < MOST_MESSAGES && bytes < MOST_BYTES);
        if (reads != channel.config().isAutoRead() && channel.isOpen()) {
            channel.config().setAutoRead(reads);
        }
    }
}
