package dev.cantrip.repl.cli.multiplayer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.net.Reconnectable;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Optional;
import java.util.Queue;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class LaggedConnectionTest {
    private final Queue<byte[]> echoed = new ArrayDeque<>();
    private long millis;

    /** Gives back what it is sent, and has ended whenever it has nothing to give. */
    private final Reconnectable echo = new Reconnectable() {
        @Override
        public Reconnectable reconnect() {
            return this;
        }

        @Override
        public void send(byte[] message) {
            echoed.add(message);
        }

        @Override
        public byte @Nullable [] receive() {
            return echoed.poll();
        }

        @Override
        public long backlog() {
            return 0;
        }

        @Override
        public Optional<String> ended() {
            return echoed.isEmpty() ? Optional.of("Gone.") : Optional.empty();
        }

        @Override
        public void close() {}
    };

    private final LaggedConnection lagged =
            new LaggedConnection(echo, Duration.ofMillis(200), () -> millis * 1_000_000);

    @Test
    void aRoundTripTakesTheLagAndTheEndComesAfterIt() {
        lagged.send(new byte[] {1});
        lagged.send(new byte[] {2});
        for (; millis < 200; millis++) {
            assertThat(lagged.receive()).isNull();
        }
        assertThat(lagged.ended()).isEmpty();
        assertThat(lagged.receive()).containsExactly(1);
        assertThat(lagged.receive()).containsExactly(2);
        assertThat(lagged.ended()).contains("Gone.");
    }

    @Test
    void closingSendsWhatWasHeld() {
        lagged.send(new byte[] {1});
        assertThat(echoed).isEmpty();
        lagged.close();
        assertThat(echoed).hasSize(1);
    }

    @Test
    void whatArrivedDuringALongPauseIsNotHeldAgain() {
        echoed.add(new byte[] {1});
        millis = 7000;
        assertThat(lagged.receive()).containsExactly(1);
    }
}
