package dev.cantrip.physics;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Numbers;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Vec3;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An entity's rigid body. That of a destroyed entity reads as it last stood. */
public final class Body {
    static final Comparator<Body> OLDEST_FIRST = Comparator.comparingLong(body -> body.entity.age());

    final Entity entity;
    BodyOptions options;
    final Bounds ownBounds;
    /** The containers that it is content of. */
    final List<Container> containers = new ArrayList<>(1);

    private final PhysicsSystem system;
    /** A copy of the engine's, which is what is read and saved. */
    BodyState state;

    Bounds bounds;
    /** It has stopped at the edge of the world, and the engine no longer has it. */
    boolean lost;

    PhysicsEngine.@Nullable Solid solid;
    Grid<Body>.@Nullable Entry place;

    @Nullable
    Container container;

    @Nullable
    Hand heldBy;

    Body(PhysicsSystem system, Entity entity, BodyOptions options, BodyState state) {
        this.system = system;
        this.entity = entity;
        this.options = options;
        this.state = state;
        ownBounds = Bounds.around(options.shapes());
        bounds = ownBounds.placed(state.pose());
    }

    /** It is a mistake if the entity has none. */
    public static Body of(Entity entity) {
        return find(entity)
                .orElseThrow(
                        () -> new CantripException(entity + " has no body: an entity gets one when it is spawned."));
    }

    public static Optional<Body> find(Entity entity) {
        return Optional.ofNullable(EntityPhysics.bodyOf(entity));
    }

    public Entity entity() {
        return entity;
    }

    /** Its shapes, mass and so on. */
    public BodyOptions options() {
        return options;
    }

    public Pose pose() {
        return state.pose();
    }

    /** Of its centre of mass. */
    public Vec3 position() {
        return state.pose().position();
    }

    /** In degrees about the world's X, then Y, then Z. */
    public Vec3 rotation() {
        return state.pose().rotation().toDegrees();
    }

    public Vec3 velocity() {
        return state.velocity();
    }

    /** A box that holds all of it, where it is now. */
    public Bounds bounds() {
        return bounds;
    }

    /** True too of a body that is not dynamic and has no velocity. */
    public boolean isAsleep() {
        return state.isAsleep();
    }

    /** Has it stopped at the edge of the world? It then collides with nothing until it is moved again. */
    public boolean isLost() {
        return lost;
    }

    /** The entity whose hand holds it. */
    public Optional<Entity> holder() {
        return Optional.ofNullable(heldBy).map(hand -> hand.entity);
    }

    /** The containers that it is content of, in order of spawning. */
    public List<Entity> containers() {
        return containers.stream()
                .map(Container::entity)
                .sorted(Comparator.comparingLong(Entity::age))
                .toList();
    }

    /** Puts it there, touching nothing on the way. A dynamic body loses its velocity and spin. */
    public void teleport(Vec3 at) {
        teleport(at, state.pose().rotation());
    }

    public void teleport(Vec3 at, Vec3 degrees) {
        teleport(at, Rotation.degrees(degrees));
    }

    private void teleport(Vec3 at, Rotation rotation) {
        var pose = new Pose(Ranges.position("a body's position", at), rotation);
        Vec3 velocity = isDynamic() ? Vec3.ZERO : state.velocity();
        system.change(
                entity,
                () -> system.simulation.put(this, BodyState.placed(options.motion(), pose, velocity, Vec3.ZERO)));
    }

    /** Pushes a dynamic body through its centre of mass, in kg·m/s. */
    public void impulse(Vec3 impulse) {
        Vec3 velocity =
                state.velocity().plus(Ranges.finite("An impulse", impulse).times(1 / options.mass()));
        if (!isDynamic()) {
            throw new CantripException(
                    "An impulse needs a dynamic body, and that of " + entity + " is " + motionWord() + ".");
        }
        if (velocity.length() > Ranges.FASTEST) {
            throw new CantripException(
                    "An impulse of " + impulse + " would take " + entity + " (" + Numbers.format(options.mass())
                            + " kg) past the limit of " + Numbers.format(Ranges.FASTEST) + " m/s.");
        }
        setVelocity(velocity);
    }

    /** A kinematic body keeps it until it is given another. */
    public void setVelocity(Vec3 velocity) {
        Vec3 checked = Ranges.velocity(options.motion(), velocity);
        system.change(entity, () -> system.simulation.setVelocity(this, checked));
    }

    /** Makes it a container, or gives its container other options. */
    Container setContainer(ContainerOptions next) {
        if (container == null) {
            container = new Container(system, this, next);
        }
        container.options = next;
        return container;
    }

    boolean isDynamic() {
        return options.motion() == Motion.DYNAMIC;
    }

    String motionWord() {
        return options.motion().name().toLowerCase(Locale.ROOT);
    }

    @Override
    public String toString() {
        return "body of " + entity;
    }
}
