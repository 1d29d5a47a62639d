package dev.cantrip.bench;

import dev.cantrip.physics.BodyState;
import dev.cantrip.physics.Motion;
import dev.cantrip.physics.PhysicsEngine;
import dev.cantrip.physics.Pose;
import dev.cantrip.physics.Rotation;
import dev.cantrip.world.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;
import org.openjdk.jmh.annotations.Benchmark;

/** P0: Bullet's own two steps for one frame of the {@link Bins}, all awake, with no world and no containers. */
public class EngineAlone extends Workload {
    private final PhysicsEngine.Space space =
            ServiceLoader.load(PhysicsEngine.class).findFirst().orElseThrow().open();
    private final List<PhysicsEngine.Solid> all = new ArrayList<>();
    private final List<PhysicsEngine.Solid> bins = new ArrayList<>();
    private long frames;

    public EngineAlone() {
        Bins.build((options, at, isBin) -> {
            var sleep = options.motion() == Motion.STATIC ? BodyState.Sleep.ASLEEP : BodyState.Sleep.AWAKE;
            PhysicsEngine.Solid solid =
                    space.add(options, new BodyState(new Pose(at, Rotation.NONE), Vec3.ZERO, Vec3.ZERO, sleep, 0));
            all.add(solid);
            if (isBin) {
                bins.add(solid);
            }
        });
    }

    @Benchmark
    public void run() {
        if (frames++ % Bins.HOP_EVERY == 0) {
            bins.forEach(bin -> bin.setVelocity(Bins.HOP, bin.state().spin()));
        }
        space.step(1.0 / 120);
        space.step(1.0 / 120);
    }

    @Override
    public void check() {
        expect("The number of bodies awake", Bins.BINS * (Bins.ITEMS + 1), (double)
                all.stream().filter(solid -> !solid.isAsleep()).count());
    }
}
