package dev.cantrip.physics;

import dev.cantrip.world.Entity;
import dev.cantrip.world.Outcome;
import dev.cantrip.world.Reason;
import dev.cantrip.world.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Carries one body, as Unreal's physics handle does. Every entity has one, with or without a body of its own. Whether
 * something may be picked up is the game's rule.
 */
public final class Hand {
    final Entity entity;
    private final PhysicsSystem system;

    @Nullable
    Grip grip;

    Hand(PhysicsSystem system, Entity entity) {
        this.system = system;
        this.entity = entity;
    }

    public static Hand of(Entity entity) {
        return EntityPhysics.of(entity).hand;
    }

    public Entity entity() {
        return entity;
    }

    public Optional<Entity> holding() {
        return Optional.ofNullable(grip).map(held -> held.body.entity);
    }

    /** Where the grab point of what it holds is being drawn. */
    public Optional<Vec3> target() {
        return Optional.ofNullable(grip).map(held -> held.target);
    }

    /** Takes hold of a dynamic body that nobody holds, if the hand is empty. It stays where it is until {@link #moveTo}. */
    public Outcome grab(Entity item) {
        entity.world().checkOwn(item);
        if (!entity.isChangeable()) {
            return Outcome.refused(List.of());
        }
        if (!entity.world().isAuthority()) {
            return Outcome.refused(entity.world().calls().cutOffReasons());
        }
        Body body = EntityPhysics.bodyOf(item);
        List<Reason> reasons = obstacles(item, body);
        if (body == null || !reasons.isEmpty()) {
            return Outcome.refused(reasons);
        }
        system.change(entity, () -> {
            hold(new Grip(body));
            renew(body);
        });
        return grip != null
                ? Outcome.OK
                : Outcome.refused(entity.world().calls().cutOffReasons());
    }

    private List<Reason> obstacles(Entity item, @Nullable Body body) {
        List<Reason> reasons = new ArrayList<>();
        if (!item.exists()) {
            reasons.add(new Reason(Reason.Kind.BODY, item + " was destroyed."));
        } else if (body == null) {
            reasons.add(new Reason(Reason.Kind.BODY, item + " has no body."));
        } else if (item.equals(entity)) {
            reasons.add(new Reason(Reason.Kind.BODY, item + " cannot carry itself."));
        } else if (!body.isDynamic()) {
            reasons.add(new Reason(
                    Reason.Kind.BODY, item + " is " + body.motionWord() + ", and only a dynamic body can be carried."));
        } else if (body.heldBy != null && !body.heldBy.equals(this)) {
            reasons.add(new Reason(Reason.Kind.HELD, item + " is held by " + body.heldBy.entity + "."));
        }
        if (grip != null) {
            reasons.add(new Reason(Reason.Kind.HELD, entity + " is holding " + grip.body.entity + " already."));
        }
        return reasons;
    }

    /** Draws the grab point there at walking pace, and lets the body hang from it. An empty hand does nothing. */
    public void moveTo(Vec3 at) {
        aim(at, null);
    }

    /** Also turns the body to those angles, which is how a bin is emptied. */
    public void moveTo(Vec3 at, Vec3 degrees) {
        aim(at, Rotation.degrees(degrees));
    }

    private void aim(Vec3 at, @Nullable Rotation rotation) {
        Vec3 target = Ranges.position("a hand's target", at);
        system.change(entity, () -> {
            if (grip != null) {
                grip.target = target;
                grip.rotation = rotation;
            }
        });
    }

    /** The body goes on with the velocity that it has. An empty hand does nothing. */
    public void release() {
        system.change(entity, this::letGo);
    }

    void hold(Grip taken) {
        grip = taken;
        taken.body.heldBy = this;
        system.simulation.hands.add(this);
    }

    void letGo() {
        if (grip != null) {
            Body body = grip.body;
            forget();
            renew(body);
        }
    }

    void forget() {
        if (grip != null) {
            grip.body.heldBy = null;
            grip = null;
            system.simulation.hands.remove(this);
            EntityPhysics.changed(entity);
        }
    }

    /** Adds the body to the engine again, since that is when the engine is told which bodies pass through each other. */
    private void renew(Body body) {
        system.simulation.put(body, BodyState.placed(Motion.DYNAMIC, body.pose(), body.velocity(), body.state.spin()));
    }

    void embodied(Body body) {
        Body own = EntityPhysics.bodyOf(entity);
        if (grip != null
                && own != null
                && own.solid != null
                && grip.body.solid != null
                && (body.equals(own) || body.equals(grip.body))) {
            grip.body.solid.ignore(own.solid);
        }
    }

    void steer(double seconds) {
        Objects.requireNonNull(grip).steer(seconds);
        EntityPhysics.changed(entity);
    }

    @Override
    public String toString() {
        return "hand of " + entity;
    }
}
