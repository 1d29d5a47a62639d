package dev.cantrip.script;

import dev.cantrip.error.CantripException;
import dev.cantrip.physics.BodyOptions;
import dev.cantrip.physics.ContainerOptions;
import dev.cantrip.physics.Motion;
import dev.cantrip.physics.Shape;
import dev.cantrip.script.Arg.Options;
import dev.cantrip.world.Vec3;
import java.util.List;
import java.util.Optional;

/** Reads the {@code body} and {@code container} options of {@code spawn}. */
final class BodyReader {
    private static final List<String> KINDS = List.of("box", "sphere", "capsule", "openBox");

    private BodyReader() {}

    static Optional<BodyOptions> read(Options spawn) {
        if (!spawn.has("body")) {
            if (spawn.has("container")) {
                spawn.get("container").require(spawn.get("container").isObject(), "an object");
                throw new CantripException("A container needs a body: give spawn() a 'body' too.");
            }
            return Optional.empty();
        }
        return Optional.of(
                spawn.refine(body(spawn.get("body")), "container", (body, arg) -> body.container(container(arg))));
    }

    private static BodyOptions body(Arg arg) {
        Options options = arg.options(
                "shape", "at", "rotation", "velocity", "motion", "mass", "friction", "bounce", "channel", "grabPoint");
        Arg shape = options.get("shape");
        BodyOptions body = BodyOptions.of((shape.isArray() ? shape.items() : List.of(shape))
                .stream().map(BodyReader::shape).toList());
        body = options.refine(body, "motion", (so, motion) -> so.motion(motion.choice(Motion.class)));
        body = options.refine(body, "at", (so, at) -> so.at(Literals.vector(at)));
        body = options.refine(body, "rotation", (so, angles) -> so.rotation(Literals.vector(angles)));
        body = options.refine(body, "velocity", (so, velocity) -> so.velocity(Literals.vector(velocity)));
        body = options.refine(body, "mass", (so, mass) -> so.mass(mass.number()));
        body = options.refine(body, "friction", (so, friction) -> so.friction(friction.number()));
        body = options.refine(body, "bounce", (so, bounce) -> so.bounce(bounce.number()));
        body = options.refine(body, "channel", (so, channel) -> so.channel(channel.string()));
        return options.refine(body, "grabPoint", (so, point) -> so.grabPoint(Literals.vector(point)));
    }

    private static Shape shape(Arg arg) {
        arg.require(arg.isObject(), "a shape such as { box: [1, 1, 1] }");
        Options options = arg.options("box", "sphere", "capsule", "openBox", "wall", "at");
        List<String> kinds = KINDS.stream().filter(options::has).toList();
        if (kinds.size() != 1) {
            throw arg.mistake("must have exactly one of 'box', 'sphere', 'capsule' and 'openBox'.");
        }
        if (options.has("wall") && !options.has("openBox")) {
            throw arg.mistake("has a 'wall', which only an 'openBox' takes.");
        }
        Arg size = options.get(kinds.get(0));
        Vec3 at = centre(options);
        return switch (kinds.get(0)) {
            case "box" -> new Shape.Box(Literals.vector(size), at);
            case "sphere" -> new Shape.Sphere(size.number(), at);
            case "capsule" -> {
                size.require(size.isArray() && size.value().getArraySize() == 2, "two numbers, as [diameter, height]");
                double[] both = Literals.numbers(size);
                yield new Shape.Capsule(both[0], both[1], at);
            }
            default ->
                new Shape.OpenBox(
                        Literals.vector(size),
                        options.refine(Shape.OpenBox.USUAL_WALL, "wall", (usual, wall) -> wall.number()),
                        at);
        };
    }

    private static ContainerOptions container(Arg arg) {
        Options options = arg.options("volume", "accepts", "root", "channels", "test");
        options.get("volume").require(options.has("volume"), "an object such as { box: [1, 1, 1] }");
        Options volume = options.get("volume").options("box", "at");
        ContainerOptions container = ContainerOptions.volume(Literals.vector(volume.get("box")), centre(volume))
                .accepts(tags(options.get("accepts")));
        container = options.refine(container, "root", (so, root) -> so.root(root.string()));
        container = options.refine(container, "channels", (so, names) -> so.channels(List.of(Literals.strings(names))));
        return options.refine(container, "test", (so, test) -> so.test(test.choice(ContainerOptions.Test.class)));
    }

    /** It cannot be left out: a container that accepts nothing says so with an empty array. */
    static String[] tags(Arg accepts) {
        accepts.require(accepts.isArray(), "an array of tags");
        return Literals.strings(accepts);
    }

    private static Vec3 centre(Options options) {
        return options.has("at") ? Literals.vector(options.get("at")) : Vec3.ZERO;
    }
}
