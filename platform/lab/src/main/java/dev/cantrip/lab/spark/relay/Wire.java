package dev.cantrip.lab.spark.relay;

import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SocketChannel;

/** Messages over a socket. One thread may receive while others send, which JDK 17's streams over a channel do not allow. */
public final class Wire {
    private final SocketChannel channel;

    public Wire(SocketChannel channel) {
        this.channel = channel;
    }

    public synchronized void send(Message message) throws IOException {
        byte[] bytes = Bytes.of(message);
        ByteBuffer frame = ByteBuffer.allocate(Integer.BYTES + bytes.length)
                .putInt(bytes.length)
                .put(bytes)
                .flip();
        while (frame.hasRemaining()) {
            channel.write(frame);
        }
    }

    /** Throws an {@link EOFException} once the other end has gone. */
    public Message receive() throws IOException {
        int length = ByteBuffer.wrap(read(Integer.BYTES)).getInt();
        return Bytes.read(read(length), Message.class);
    }

    private byte[] read(int length) throws IOException {
        byte[] bytes = new byte[length];
        for (ByteBuffer rest = ByteBuffer.wrap(bytes); rest.hasRemaining(); ) {
            if (channel.read(rest) < 0) {
                throw new EOFException();
            }
        }
        return bytes;
    }
}
