package dev.cantrip.physics;

import dev.cantrip.world.Entity;
import dev.cantrip.world.World;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What physics keeps for a whole game. None of it is stored, since it follows from the entities' own state. */
final class PhysicsSystem {
    final ContentsTracker tracker;
    final Simulation simulation;
    final Physics physics;
    final PhysicsLoader loader;
    private final World world;

    PhysicsSystem(World world) {
        this.world = world;
        tracker = new ContentsTracker(world::emit);
        simulation = new Simulation(tracker);
        physics = new Physics(world, simulation);
        loader = new PhysicsLoader(this);
    }

    static PhysicsSystem of(World world) {
        return PhysicsFeature.SYSTEM.of(world);
    }

    /** Changes an entity's body, container or hand, and has the next frame follow that up. */
    void change(Entity entity, Runnable change) {
        PhysicsFeature.ENTITIES.change(entity, () -> {
            change.run();
            wake();
        });
    }

    void wake() {
        if (needsFrames()) {
            world.frames().wake();
        }
    }

    void spawn(Entity entity, BodyOptions options, BodyState state, @Nullable ContainerOptions container) {
        var body = new Body(this, entity, options, state);
        if (container != null) {
            body.setContainer(container);
        }
        EntityPhysics.of(entity).body = body;
        EntityPhysics.changed(entity);
        simulation.add(body);
        wake();
        if (body.container != null) {
            tracker.reconcile(List.of(body.container), simulation);
        }
    }

    boolean needsFrames() {
        return simulation.isMoving() || tracker.hasWork();
    }

    /** Every container is looked at again, which changes nothing unless something was due when the state was written. */
    void stateReplaced(boolean undisturbed) {
        tracker.clear();
        simulation.resume(loader.finish(), undisturbed);
        wake();
    }
}
