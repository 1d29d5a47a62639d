package dev.cantrip.bench;

import dev.cantrip.physics.Body;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;

/** P1: a whole frame of the {@link Bins}, all awake: Bullet's steps, reading every body back, and reconciling. */
public class BinsAwake extends Workload {
    private final List<Body> bins = Bins.spawn(game);
    private long frames;

    @Benchmark
    public void run() {
        if (frames++ % Bins.HOP_EVERY == 0) {
            bins.forEach(bin -> bin.setVelocity(Bins.HOP));
        }
        game.world().frames().run(1);
    }

    @Override
    public void check() {
        Bins.check(game.world(), bins, Bins.BINS * (Bins.ITEMS + 1));
    }
}
