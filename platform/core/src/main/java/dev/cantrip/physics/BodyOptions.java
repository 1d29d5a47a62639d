package dev.cantrip.physics;

import dev.cantrip.error.Names;
import dev.cantrip.place.Places;
import dev.cantrip.world.Blueprint;
import dev.cantrip.world.Trait;
import dev.cantrip.world.Vec3;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A body to spawn an entity with. It is immutable: each option gives a changed copy, or refuses a bad value at once. */
public final class BodyOptions implements Trait {
    static final String DYNAMIC_CHANNEL = "PhysicsBody";

    private final List<Shape> shapes;
    private final List<Shape> parts;
    private Pose pose = new Pose(Vec3.ZERO, Rotation.NONE);
    private Vec3 velocity = Vec3.ZERO;
    private Motion motion = Motion.DYNAMIC;
    private double mass = 1;
    private double friction = 0.6;
    private double bounce;
    private @Nullable String channel;
    private Vec3 grabPoint = Vec3.ZERO;
    private @Nullable ContainerOptions container;

    private BodyOptions(List<Shape> shapes, List<Shape> parts) {
        this.shapes = shapes;
        this.parts = parts;
    }

    /** A dynamic body of 1 kg at the origin. */
    public static BodyOptions of(Shape... shapes) {
        return of(List.of(shapes));
    }

    public static BodyOptions of(List<Shape> shapes) {
        Ranges.shapeCount(shapes.size());
        return new BodyOptions(
                List.copyOf(shapes),
                shapes.stream().flatMap(shape -> shape.parts().stream()).toList());
    }

    private BodyOptions with(Consumer<BodyOptions> change) {
        var copy = new BodyOptions(shapes, parts);
        copy.pose = pose;
        copy.velocity = velocity;
        copy.motion = motion;
        copy.mass = mass;
        copy.friction = friction;
        copy.bounce = bounce;
        copy.channel = channel;
        copy.grabPoint = grabPoint;
        copy.container = container;
        change.accept(copy);
        Ranges.velocity(copy.motion, copy.velocity);
        return copy;
    }

    /** Where its centre of mass starts, whatever its shapes' {@code at}. */
    public BodyOptions at(Vec3 position) {
        return with(copy -> copy.pose = new Pose(Ranges.position("a body's position", position), pose.rotation()));
    }

    public BodyOptions at(double x, double y, double z) {
        return at(new Vec3(x, y, z));
    }

    /** In degrees about the world's X, then Y, then Z. */
    public BodyOptions rotation(Vec3 degrees) {
        return with(copy -> copy.pose = new Pose(pose.position(), Rotation.degrees(degrees)));
    }

    public BodyOptions velocity(Vec3 start) {
        return with(copy -> copy.velocity = Ranges.velocity(motion, start));
    }

    public BodyOptions motion(Motion kind) {
        return with(copy -> copy.motion = kind);
    }

    public Motion motion() {
        return motion;
    }

    public BodyOptions mass(double kilograms) {
        return with(copy -> copy.mass = Ranges.mass(kilograms));
    }

    public double mass() {
        return mass;
    }

    /** Two bodies' values are multiplied where they touch. The default is 0.6. */
    public BodyOptions friction(double coefficient) {
        return with(copy -> copy.friction = Ranges.friction(coefficient));
    }

    public double friction() {
        return friction;
    }

    /** Two bodies' values are multiplied where they touch. The default is 0. */
    public BodyOptions bounce(double restitution) {
        return with(copy -> copy.bounce = Ranges.bounce(restitution));
    }

    public double bounce() {
        return bounce;
    }

    /** What containers and rays know it by. The default is {@code PhysicsBody} if it is dynamic, else {@code World}. */
    public BodyOptions channel(String name) {
        return with(copy -> copy.channel = Names.check("a channel", name));
    }

    public String channel() {
        return channel != null ? channel : motion == Motion.DYNAMIC ? DYNAMIC_CHANNEL : "World";
    }

    /** Where a hand holds it, in its own space. */
    public BodyOptions grabPoint(Vec3 point) {
        return with(copy -> copy.grabPoint = Ranges.offset("a body's grab point", point));
    }

    public Vec3 grabPoint() {
        return grabPoint;
    }

    /** Makes it a container. */
    public BodyOptions container(ContainerOptions options) {
        return with(copy -> copy.container = options);
    }

    public List<Shape> shapes() {
        return shapes;
    }

    /** Its shapes, with each open box as five boxes. */
    public List<Shape> parts() {
        return parts;
    }

    @Override
    public void plan(Blueprint blueprint) {
        blueprint.once("a body");
        ContainerOptions checked = container == null
                ? null
                : container.declaredIn(blueprint.registry().tags());
        PhysicsSystem system = PhysicsSystem.of(blueprint.world());
        system.simulation.checkRoom();
        Supplier<Optional<Vec3>> at = Places.takeOver(blueprint, point -> Ranges.position("a body's position", point));
        blueprint.then(entity -> {
            var start = new Pose(at.get().orElse(pose.position()), pose.rotation());
            system.spawn(entity, this, BodyState.placed(motion, start, velocity, Vec3.ZERO), checked);
        });
    }
}
