package dev.cantrip.bench;

import dev.cantrip.physics.Body;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;

/** P2: a frame of the {@link Bins} once all have fallen asleep. */
public class BinsAsleep extends Workload {
    private final List<Body> bins = Bins.spawn(game);

    public BinsAsleep() {
        game.world().advance(10);
    }

    @Benchmark
    public void run() {
        game.world().frames().run(1);
    }

    @Override
    public void check() {
        Bins.check(game.world(), bins, 0);
    }
}
