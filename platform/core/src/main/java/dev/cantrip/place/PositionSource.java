package dev.cantrip.place;

import dev.cantrip.world.Entity;
import dev.cantrip.world.Vec3;
import java.util.Optional;

/**
 * A feature that keeps some entities' positions itself, as physics does for those with bodies. It is offered with
 * {@code Declarations.provide}, and calls {@link Places#moved} whenever one of its entities appears, moves or is destroyed.
 */
public interface PositionSource {
    /** Empty unless the entity is one of its own. No lasting modifier may come to follow what this reads. */
    Optional<Vec3> position(Entity entity);

    /** Puts one of its own entities there. */
    void move(Entity entity, Vec3 to);
}
