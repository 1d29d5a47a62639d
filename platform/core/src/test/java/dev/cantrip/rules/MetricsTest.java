package dev.cantrip.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cantrip.world.EntityEvent;
import dev.cantrip.world.ErrorEvent;
import dev.cantrip.world.Game;
import dev.cantrip.world.Metrics;
import dev.cantrip.world.Metrics.FrameTimes;
import dev.cantrip.world.calls.FrameClock;
import dev.cantrip.world.calls.PluginClock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class MetricsTest {
    private long now;

    @Test
    void eachStepThatMovesTheClockIsAFrameUnlessTheHostBracketsSeveral() {
        try (Game game = Game.with()) {
            game.world().advance(1);
            Metrics metrics = game.metrics();
            game.world().advance(1);
            game.world().frames().run(3);
            game.world().advance(0);
            metrics.frame(() -> {
                game.world().advance(1);
                game.world().advance(1);
                assertThat(CompletableFuture.supplyAsync(metrics::read)
                                .join()
                                .frames()
                                .count())
                        .isEqualTo(2);
            });

            assertThat(metrics.read().frames().count()).isEqualTo(3);
        }
    }

    @Test
    void failuresAreCountedWhetherThrownOrHeardAndOnlyTheLatestAreKept() {
        try (Game game = Game.with()) {
            Metrics metrics = game.metrics();
            game.on(EntityEvent.class, event -> {
                throw new IllegalStateException("no " + event.entity().name() + "!");
            });
            assertThatThrownBy(() -> game.world().spawn("first")).hasMessageContaining("no first!");
            game.on(ErrorEvent.class, event -> {});
            for (int i = 1; i <= 25; i++) {
                game.world().spawn("e" + i);
            }

            Metrics.Reading reading = metrics.read();
            assertThat(reading.failures()).isEqualTo(26);
            assertThat(reading.latestFailures()).hasSize(20);
            assertThat(reading.latestFailures().get(0).sentence()).contains("no e6!");
        }
    }

    @Test
    void percentilesAreOfTheLatestThousandFramesAndTheTotalIsOfAll() {
        var clock = new FrameClock(() -> now);
        assertThat(clock.times().longest()).isZero();
        for (int length = 1200; length > 0; length--) {
            clock.begin();
            now += length;
            clock.end();
        }

        assertThat(clock.times())
                .isEqualTo(new FrameTimes(1200, nanos(1200 * 1201 / 2), nanos(500), nanos(990), nanos(1000)));
    }

    @Test
    void aPluginIsNotChargedForWhatItSetsOffAndKeepsItsTimeThroughAReload() {
        var clock = new PluginClock(() -> now);
        clock.list(List.of("a", "b", "gone"));
        for (String owner : List.of("a", "", "b", "a")) {
            clock.enter(owner);
            now += 10;
        }
        for (int i = 0; i < 5; i++) {
            clock.leave();
            now += 1;
        }
        clock.list(List.of("a", "b", "new"));

        assertThat(clock.times()).isEqualTo(Map.of("a", nanos(21), "b", nanos(11), "new", nanos(0)));
    }

    private static Duration nanos(long count) {
        return Duration.ofNanos(count);
    }
}
