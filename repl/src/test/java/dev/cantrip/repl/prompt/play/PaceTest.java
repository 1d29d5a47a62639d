package dev.cantrip.repl.prompt.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.cantrip.world.Game;
import org.junit.jupiter.api.Test;

class PaceTest {
    private long millis;
    private final Pace pace = new Pace(Game.with().world().frames(), () -> millis * 1_000_000);

    @Test
    void partsOfFramesAddUp() {
        int frames = 0;
        for (; millis <= 1008; millis += 7) {
            frames += pace.due();
        }
        assertThat(frames).isEqualTo(60);
    }

    @Test
    void theNextFrameIsDueOnTheBeat() {
        millis = 40;
        assertThat(pace.due()).isEqualTo(2);
        millis = 43;
        assertThat(pace.untilNext()).isCloseTo(7_000_000L, within(10L));
    }

    @Test
    void aStallIsMadeUpForOnlyToAQuarterOfASecond() {
        millis = 5000;
        assertThat(pace.due()).isEqualTo(15);
    }
}
