package dev.cantrip.repl.cli.multiplayer;

import dev.cantrip.net.Reconnectable;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Optional;
import java.util.Queue;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Makes a connection seem far away, by holding each message for half a round trip. It moves when it is read. */
public final class LaggedConnection implements Reconnectable {
    private static final int MOST_HELD = 4096;
    private static final long LONG_PAUSE = Duration.ofMillis(250).toNanos();

    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record Held(long since, byte[] message) {}

    private final Reconnectable near;
    private final long oneWay;
    private final LongSupplier nanoTime;
    private final Queue<Held> outward = new ArrayDeque<>();
    private final Queue<Held> inward = new ArrayDeque<>();
    private long lastRead;

    public LaggedConnection(Reconnectable near, Duration roundTrip, LongSupplier nanoTime) {
        this.near = near;
        this.oneWay = roundTrip.toNanos() / 2;
        this.nanoTime = nanoTime;
        lastRead = nanoTime.getAsLong();
    }

    @Override
    public LaggedConnection reconnect() {
        return new LaggedConnection(near.reconnect(), Duration.ofNanos(2 * oneWay), nanoTime);
    }

    @Override
    public void send(byte[] message) {
        outward.add(new Held(nanoTime.getAsLong(), message));
        sendWhatIsDue();
    }

    @Override
    public byte @Nullable [] receive() {
        sendWhatIsDue();
        long now = nanoTime.getAsLong();
        // What gathered while nobody read has waited already. Held again, it would look like silence.
        long since = now - lastRead > LONG_PAUSE ? lastRead : now;
        lastRead = now;
        while (inward.size() < MOST_HELD) {
            byte[] message = near.receive();
            if (message == null) {
                break;
            }
            inward.add(new Held(since, message));
        }
        return isDue(inward) ? inward.remove().message() : null;
    }

    private void sendWhatIsDue() {
        while (isDue(outward) || outward.size() > MOST_HELD) {
            near.send(outward.remove().message());
        }
    }

    private boolean isDue(Queue<Held> queue) {
        Held first = queue.peek();
        return first != null && nanoTime.getAsLong() - first.since() >= oneWay;
    }

    @Override
    public long backlog() {
        return near.backlog();
    }

    @Override
    public Optional<String> ended() {
        return inward.isEmpty() ? near.ended() : Optional.empty();
    }

    @Override
    public void close() {
        while (!outward.isEmpty()) {
            near.send(outward.remove().message());
        }
        near.close();
    }
}
