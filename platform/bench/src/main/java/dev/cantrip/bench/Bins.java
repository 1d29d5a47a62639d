package dev.cantrip.bench;

import dev.cantrip.physics.Body;
import dev.cantrip.physics.BodyOptions;
import dev.cantrip.physics.Container;
import dev.cantrip.physics.ContainerOptions;
import dev.cantrip.physics.Motion;
import dev.cantrip.physics.Physics;
import dev.cantrip.physics.Shape;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Game;
import dev.cantrip.world.Trait;
import dev.cantrip.world.Vec3;
import dev.cantrip.world.World;
import java.util.ArrayList;
import java.util.List;

/** The scene of the physics benchmarks: a floor, and 100 bins with 20 cubes in each. */
final class Bins {
    static final int BINS = 100;
    static final int ITEMS = 20;
    /** Every bin is given a little hop this often, in frames, so that nothing sleeps and the contents rattle. */
    static final int HOP_EVERY = 20;

    static final Vec3 HOP = new Vec3(0, 0.5, 0);

    private static final String CONTENT = "Content";

    /** Takes each body of the scene in turn. */
    interface Builder {
        void add(BodyOptions options, Vec3 at, boolean isBin);
    }

    private Bins() {}

    static void build(Builder builder) {
        builder.add(BodyOptions.of(Shape.box(60, 1, 60)).motion(Motion.STATIC), new Vec3(0, -0.5, 0), false);
        BodyOptions bin = BodyOptions.of(Shape.openBox(0.6, 0.8, 0.6))
                .mass(5)
                .container(ContainerOptions.volume(0.46, 0.7, 0.46).accepts(CONTENT));
        BodyOptions cube = BodyOptions.of(Shape.box(0.12, 0.12, 0.12)).mass(0.3);
        for (int i = 0; i < BINS; i++) {
            Vec3 foot = new Vec3(2 * (i % 10) - 9, 0, 2 * Math.floorDiv(i, 10) - 9);
            builder.add(bin, foot.plus(new Vec3(0, 0.4, 0)), true);
            for (int item = 0; item < ITEMS; item++) {
                Vec3 slot = new Vec3(
                        0.16 * (item % 3 - 1),
                        0.11 + 0.12 * Math.floorDiv(item, 9),
                        0.16 * (Math.floorDiv(item, 3) % 3 - 1));
                builder.add(cube, foot.plus(slot), false);
            }
        }
    }

    /** Returns the bins' bodies. */
    static List<Body> spawn(Game game) {
        game.declare(CONTENT);
        List<Body> bins = new ArrayList<>();
        build((options, at, isBin) -> {
            Entity entity = game.world().spawn(options.at(at), isBin ? Trait.tags() : Trait.tags(CONTENT));
            if (isBin) {
                bins.add(Body.of(entity));
            }
        });
        return bins;
    }

    static void check(World world, List<Body> bins, int awake) {
        bins.forEach(bin -> Workload.expect(
                "A bin's count", ITEMS, Container.of(bin.entity()).count()));
        Workload.expect("The number of bodies awake", awake, (double) Physics.of(world).bodies().stream()
                .filter(body -> !body.isAsleep())
                .count());
    }
}
