package dev.cantrip.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.cantrip.lab.Lab;
import dev.cantrip.lab.SimOptions;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The baselines play the same game as Cantrip does, or their times would mean nothing. */
@Tag("slow")
class PeersTest {
    @Test
    void aPlainHitTakesWhatTheArenasDoes() {
        try (var cantrip = new ArenaHit();
                var script = new PlainScript()) {
            var java = new PlainArena();
            cantrip.run();
            script.hit();
            java.hit();

            assertThat(java.tally())
                    .containsExactly(1.0, 1.0, cantrip.ogre.get("Health"))
                    .isEqualTo(script.tally());
        }
    }

    @Test
    void thePlainDuelsAreTheSameAsEachOtherAndLastAsLongAsTheArenas() {
        var java = new PlainArena();
        try (var script = new PlainScript();
                Lab lab = Lab.open(Duels.ARENA)) {
            assertThat(DoubleStream.generate(script::duel).limit(200).toArray())
                    .containsExactly(
                            DoubleStream.generate(java::duel).limit(200).toArray());

            var seconds =
                    lab.simulate("duel", SimOptions.defaults().withRuns(400)).metric("seconds");
            assertThat(DoubleStream.generate(java::duel)
                            .limit(100_000)
                            .average()
                            .orElseThrow())
                    .isCloseTo(seconds.mean(), within(seconds.high() - seconds.low()));
        }
    }
}
