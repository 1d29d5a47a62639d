package dev.cantrip.net.tcp;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;

/** Stands between clients and a listener on loopback. It passes bytes on late and in small pieces, and cuts connections. */
final class Proxy implements AutoCloseable {
    /** While set, each new connection is closed at once. */
    volatile boolean refusing;

    /** Cuts every connection once so many more bytes have passed. */
    volatile long cutAfter = Long.MAX_VALUE;

    private final ServerSocket port = new ServerSocket(0, 50, Loopback.ANY_PORT.getAddress());
    private final List<Socket> sockets = new CopyOnWriteArrayList<>();
    private final List<ByteArrayOutputStream> seen = new CopyOnWriteArrayList<>();

    private interface Job {
        void run() throws IOException;
    }

    Proxy(TcpListener target) throws IOException {
        inBackground(() -> {
            while (!port.isClosed()) {
                Socket near = port.accept();
                if (refusing) {
                    near.close();
                } else {
                    Socket far = new Socket(
                            target.address().getAddress(), target.address().getPort());
                    sockets.addAll(List.of(near, far));
                    inBackground(() -> pass(near, far));
                    inBackground(() -> pass(far, near));
                }
            }
        });
    }

    private static void inBackground(Job job) {
        var thread = new Thread(() -> {
            try {
                job.run();
            } catch (IOException cut) {
                // That is how each of them ends.
            }
        });
        thread.setDaemon(true);
        thread.start();
    }

    private void pass(Socket from, Socket to) throws IOException {
        var random = new Random(1);
        byte[] piece = new byte[40];
        var passed = new ByteArrayOutputStream();
        seen.add(passed);
        try (to) {
            to.setTcpNoDelay(true);
            InputStream in = from.getInputStream();
            for (int count = in.read(piece, 0, 1);
                    count > 0;
                    count = in.read(piece, 0, 1 + random.nextInt(piece.length))) {
                LockSupport.parkNanos(random.nextInt(300_000));
                passed.write(piece, 0, count);
                count(count);
                to.getOutputStream().write(piece, 0, count);
            }
        }
    }

    private synchronized void count(int bytes) throws IOException {
        cutAfter -= bytes;
        if (cutAfter < 0) {
            cutAfter = Long.MAX_VALUE;
            cut();
        }
    }

    InetSocketAddress address() {
        return (InetSocketAddress) port.getLocalSocketAddress();
    }

    /** All that has passed, one direction after another. */
    String seen() {
        return seen.stream()
                .map(bytes -> bytes.toString(StandardCharsets.ISO_8859_1))
                .collect(Collectors.joining());
    }

    void cut() throws IOException {
        for (Socket socket : sockets) {
            socket.close();
        }
    }

    @Override
    public void close() throws IOException {
        port.close();
        cut();
    }
}
