package dev.cantrip.physics;

import dev.cantrip.error.CantripException;
import dev.cantrip.world.Vec3;
import dev.cantrip.world.World;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** A world's bodies as a whole: rays, and the choice of engine. */
public final class Physics {
    private final World world;
    private final Simulation simulation;

    Physics(World world, Simulation simulation) {
        this.world = world;
        this.simulation = simulation;
    }

    public static Physics of(World world) {
        return PhysicsSystem.of(world).physics;
    }

    /** Has this engine move the bodies, from now on and after a reset. The world must have none yet. */
    public void use(PhysicsEngine engine) {
        simulation.use(engine);
    }

    /** How many bodies there may be at once. The default is 100,000. */
    public void limit(int bodies) {
        simulation.limit(bodies);
    }

    /** In order of spawning. */
    public List<Body> bodies() {
        return simulation.bodies().stream().sorted(Body.OLDEST_FIRST).toList();
    }

    /** The first body on the segment. It passes through containers' volumes, and out of a shape that it starts in. */
    public Optional<RayHit> raycast(Vec3 from, Vec3 to) {
        return raycast(from, to, body -> true);
    }

    /** The first body that is on one of these channels. */
    public Optional<RayHit> raycast(Vec3 from, Vec3 to, Collection<String> channels) {
        return raycast(from, to, body -> channels.contains(body.options.channel()));
    }

    private Optional<RayHit> raycast(Vec3 from, Vec3 to, Predicate<Body> wanted) {
        if (!world.isAuthority()) {
            throw new CantripException(
                    "Only the server has the authority to cast a ray: a client has no physics engine.");
        }
        return simulation.raycast(Ranges.position("a ray's start", from), Ranges.position("a ray's end", to), wanted);
    }
}
