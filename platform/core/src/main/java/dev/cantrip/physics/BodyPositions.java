package dev.cantrip.physics;

import dev.cantrip.place.Places;
import dev.cantrip.place.PositionSource;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Vec3;
import java.util.Optional;

/** The position of an entity that has a body is the body's. */
final class BodyPositions implements PositionSource {
    /** Tells queries that the body has appeared, moved or gone. */
    static void moved(Body body) {
        Places.of(body.entity.world()).moved(body.entity);
    }

    @Override
    public Optional<Vec3> position(Entity entity) {
        return PhysicsFeature.ENTITIES.peek(entity).map(state -> state.body).map(Body::position);
    }

    @Override
    public void move(Entity entity, Vec3 to) {
        Body.of(entity).teleport(to);
    }
}
