package dev.cantrip.physics;

import dev.cantrip.world.Entity;
import dev.cantrip.world.StateReader;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What physics keeps for one entity. A body is only ever given at spawn, so it stays through every restore. */
final class EntityPhysics {
    final PhysicsSystem system;
    final Hand hand;

    @Nullable
    Body body;

    EntityPhysics(Entity entity) {
        system = PhysicsSystem.of(entity.world());
        hand = new Hand(system, entity);
    }

    static EntityPhysics of(Entity entity) {
        return PhysicsFeature.ENTITIES.of(entity);
    }

    static @Nullable Body bodyOf(Entity entity) {
        EntityPhysics state = PhysicsFeature.ENTITIES.find(entity).orElse(null);
        return state == null ? null : state.body;
    }

    /** Tells clients and lasting modifiers that the entity's body, container or hand has changed. */
    static void changed(Entity entity) {
        PhysicsFeature.ENTITIES.changed(entity);
    }

    void tagsChanged() {
        if (body != null && body.place != null) {
            system.tracker.changed(body);
            system.wake();
        }
    }

    void destroying() {
        hand.letGo();
        if (body != null) {
            if (body.heldBy != null) {
                body.heldBy.forget();
            }
            system.simulation.remove(body);
        }
        system.wake();
        if (body != null) {
            system.tracker.destroying(body);
        }
    }

    /** Forgets all that refers to other entities. */
    void clear() {
        hand.forget();
        if (body != null) {
            body.containers.clear();
            Container container = body.container;
            if (container != null) {
                container.members = List.of();
                container.place = null;
                container.dirty = false;
            }
        }
    }

    void load(SavedPhysics saved, StateReader reader) {
        system.loader.load(this, saved, reader);
    }

    /** Of what a body is made of, only the name of its channel can differ from what was stored before. */
    Body loadBody(SavedPhysics.SavedBody saved) {
        if (body == null) {
            body = new Body(system, hand.entity, saved.options(), saved.state());
        } else {
            body.state = saved.state();
            if (!saved.channel().equals(body.options.channel())) {
                body.options = body.options.channel(saved.channel());
            }
        }
        body.lost = saved.lost();
        return body;
    }
}
