package dev.cantrip.net.tcp;

import java.io.DataInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** Plain sockets, so that a test's peer shares no code with the transport. */
final class Loopback {
    static final InetSocketAddress ANY_PORT = new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);

    private Loopback() {}

    /** Its small buffer fills soon after it stops reading. */
    static Socket dial(TcpListener listener) throws IOException {
        var socket = new Socket();
        socket.setReceiveBufferSize(16 << 10);
        socket.setSoTimeout(100_000);
        socket.connect(listener.address());
        return socket;
    }

    static byte[] framed(byte[] message) {
        return ByteBuffer.allocate(4 + message.length)
                .putInt(message.length)
                .put(message)
                .array();
    }

    static byte[] read(Socket socket) throws IOException {
        var in = new DataInputStream(socket.getInputStream());
        return in.readNBytes(in.readInt());
    }

    /** The test's own timeout ends a wait that is in vain. */
    static void until(BooleanSupplier done) throws InterruptedException {
        while (!done.getAsBoolean()) {
            Thread.sleep(1);
        }
    }

    static <T> T await(Supplier<Optional<T>> value) throws InterruptedException {
        Optional<T> found = value.get();
        for (; found.isEmpty(); found = value.get()) {
            Thread.sleep(1);
        }
        return found.get();
    }
}
