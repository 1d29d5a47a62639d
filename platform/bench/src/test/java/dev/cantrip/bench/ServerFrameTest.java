package dev.cantrip.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import org.junit.jupiter.api.Test;

class ServerFrameTest {
    @Test
    void eachEntityIsHitOnceInSixtyFrames() {
        try (var workload = new ServerFrame()) {
            for (int frame = 0; frame < 60; frame++) {
                workload.run();
            }

            assertThat(workload.crowd).allMatch(entity -> entity.get("Health") == Workload.FULL_HEALTH - 8);
            workload.check();
            workload.crowd.get(0).setBase("Health", 1);
            assertThatIllegalStateException().isThrownBy(workload::check);
        }
    }

    @Test
    void aClientIsSentWhatTheProtocolSays() {
        // A hit is a change of 14 or 15 bytes and a cue of 10 or 11, and a frame has under 20 bytes of its own.
        assertThat(ServerFrame.bytesPerClientEachSecond()).isBetween(24_000L, 26_000L + 60 * 20);
    }
}
