package dev.cantrip.physics;

import dev.cantrip.store.Data;
import dev.cantrip.world.Entity;
import dev.cantrip.world.StateReader;
import dev.cantrip.world.World;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The subsystem behind {@link Body}, {@link Container} and {@link Hand}. Games have no need of it. */
final class PhysicsSystem {

    final Reconciler reconciler;
    final Simulation simulation;
    final Physics physics;
    private final World world;
    private final PhysicsReader reading;

    PhysicsSystem(World world) {
        this.world = world;
        reconciler = new Reconciler(world.channel(ContentsEvent.class));
        simulation = new Simulation(reconciler);
        physics = new Physics(world, simulation);
        reading = new PhysicsReader(this);
    }

    static PhysicsSystem of(World world) {
        return PhysicsFeature.SYSTEM.of(world);
    }

    @Nullable
    Body bodyOf(Entity entity) {
        Presence presence = ifAny(entity);
        return presence == null ? null : presence.body;
    }

    /** Makes a change that the next frame must follow up. */
    void change(Runnable change) {
        world.calls().run("", () -> {
            change.run();
            wake();
        });
    }

    private void wake() {
        if (needsFrames()) {
            world.frames().wake();
        }
    }

    void spawn(Entity entity, BodyOptions options, BodyState state, @Nullable ContainerOptions container) {
        var body = new Body(this, entity, options, state);
        body.container = container == null ? null : new Container(this, body, container);
        of(entity).body = body;
        simulation.add(body);
        wake();
        if (body.container != null) {
            reconciler.reconcile(List.of(body.container), simulation);
        }
    }

    boolean needsFrames() {
        return simulation.isMoving() || reconciler.hasWork();
    }

    void tagsChanged(Presence presence) {
        Body body = presence.body;
        if (body != null && body.place != null) {
            reconciler.changed(body);
            wake();
        }
    }

    void destroying(Presence presence) {
        presence.hand.letGo();
        Body body = presence.body;
        if (body != null) {
            if (body.heldBy != null) {
                body.heldBy.forget();
            }
            simulation.remove(body);
        }
        wake();
        if (body != null) {
            reconciler.destroying(body);
        }
    }

    void clear(Presence presence) {
        presence.hand.forget();
        if (presence.body != null) {
            presence.body.containers.clear();
            Container container = presence.body.container;
            if (container != null) {
                container.members = List.of();
                container.place = null;
                container.dirty = false;
            }
        }
    }

    void forgetRules() {
        reading.begin();
    }

    void read(Entity entity, Data data, StateReader reader) {
        reading.read(entity, data, reader);
    }

    /** Every container is looked at again, which changes nothing unless something was due when the state was written. */
    void stateReplaced(boolean undisturbed) {
        reconciler.clear();
        simulation.resume(reading.finish(), undisturbed);
        wake();
    }

    Presence of(Entity entity) {
        return PhysicsFeature.PRESENCE.of(entity);
    }

    @Nullable
    Presence ifAny(Entity entity) {
        return PhysicsFeature.PRESENCE.find(entity).orElse(null);
    }
}
