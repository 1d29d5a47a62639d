package dev.cantrip.physics.feature;

import dev.cantrip.error.CantripException;
import dev.cantrip.feature.value.Argument;
import dev.cantrip.feature.value.Option;
import dev.cantrip.feature.value.OptionValues;
import dev.cantrip.feature.value.OptionsType;
import dev.cantrip.feature.value.Types;
import dev.cantrip.feature.value.ValueType;
import dev.cantrip.feature.value.WorldTypes;
import dev.cantrip.physics.BodyOptions;
import dev.cantrip.physics.ContainerOptions;
import dev.cantrip.physics.Motion;
import dev.cantrip.physics.Shape;
import dev.cantrip.world.Vec3;
import java.util.List;
import java.util.stream.Stream;

/** What scripts give as the {@code body} and {@code container} options of {@code spawn}. */
final class PhysicsOptions {
    private static final ValueType<List<String>> TAG_LIST = WorldTypes.TAG_NAME.list();

    /** It cannot be left out: a container that accepts nothing says so with an empty array. */
    static final ValueType<List<String>> ACCEPTED_TAGS = TAG_LIST.reads(given -> {
        given.require(given.isArray(), "an array of tags");
        return TAG_LIST.read(given);
    });

    private static final ValueType<List<Double>> CAPSULE_SIZE = ValueType.<List<Double>>of(
                    "[diameter: number, height: number]")
            .reads(given -> {
                given.require(given.isArray() && given.items().size() == 2, "two numbers, as [diameter, height]");
                return given.items().stream().map(Argument::number).toList();
            });

    private static final Option<Vec3> BOX = Option.of("box", Types.VECTOR, "A solid box of this size.");
    private static final Option<Double> SPHERE = Option.of("sphere", Types.ANY_NUMBER, "A ball of this diameter.");
    private static final Option<List<Double>> CAPSULE =
            Option.of("capsule", CAPSULE_SIZE, "An upright capsule, whose height includes its rounded ends.");
    private static final Option<Vec3> OPEN_BOX =
            Option.of("openBox", Types.VECTOR, "A floor and four walls, all inside this size.");
    private static final Option<Double> WALL = Option.of(
                    "wall", Types.ANY_NUMBER, "The thickness of an open box's floor and walls. Default 0.05.")
            .orElse(Shape.OpenBox.USUAL_WALL);
    private static final Option<Vec3> CENTRE = Option.of(
                    "at", Types.VECTOR, "Its centre, in the body's own space. Default: the origin of that space.")
            .orElse(Vec3.ZERO);
    private static final OptionsType SHAPE_OPTIONS = OptionsType.of(
            "Shape",
            "One piece of a body. Give exactly one of `box`, `sphere`, `capsule` and `openBox`. Sizes are full widths, in metres.",
            List.of(BOX, SPHERE, CAPSULE, OPEN_BOX, WALL, CENTRE));

    private static final Option<List<Shape>> SHAPE = Option.required(
            "shape",
            ValueType.<List<Shape>>of("Shape | Shape[]", SHAPE_OPTIONS)
                    .reads(given -> (given.isArray() ? given.items() : List.of(given))
                            .stream().map(PhysicsOptions::shape).toList()),
            "One shape, or several that move as one.");
    private static final Option<Vec3> AT =
            Option.of("at", Types.VECTOR, "Where its centre of mass starts. Default: the origin.");
    private static final Option<Vec3> ROTATION = Option.of(
            "rotation",
            Types.VECTOR,
            "Its starting angles in degrees about the world's X, then Y, then Z axis. Default: not turned.");
    private static final Option<Vec3> VELOCITY =
            Option.of("velocity", Types.VECTOR, "Its starting velocity, in metres a second. Default: at rest.");
    private static final Option<Motion> MOTION = Option.of(
            "motion",
            Types.choice(Motion.class),
            "A 'dynamic' body falls and collides. A 'kinematic' one moves only by its own velocity, and nothing stops it. A 'static' one stays still. Default 'dynamic'.");
    private static final Option<Double> MASS = Option.of("mass", Types.ANY_NUMBER, "In kilograms. Default 1.");
    private static final Option<Double> FRICTION = Option.of(
            "friction",
            Types.ANY_NUMBER,
            "From 0 to 10. It is multiplied by the friction of the body that it touches. Default 0.6.");
    private static final Option<Double> BOUNCE = Option.of(
            "bounce",
            Types.ANY_NUMBER,
            "From 0 to 1. It is multiplied by the bounce of the body that it touches. Default 0.");
    private static final Option<String> CHANNEL = Option.of(
            "channel",
            Types.TEXT,
            "A name by which containers and rays pick bodies. It does not change what collides. Default 'PhysicsBody' for a dynamic body, and 'World' for any other.");
    private static final Option<Vec3> GRAB_POINT = Option.of(
            "grabPoint", Types.VECTOR, "Where a hand holds it, in the body's own space. Default: its centre of mass.");

    static final Option<BodyOptions> BODY = Option.of(
            "body",
            OptionsType.of(
                            "BodyOptions",
                            "The rigid body that an entity is spawned with. Units are metres, kilograms and degrees, and Y is up.",
                            List.of(SHAPE, AT, ROTATION, VELOCITY, MOTION, MASS, FRICTION, BOUNCE, CHANNEL, GRAB_POINT))
                    .map(PhysicsOptions::body),
            "A rigid body.");

    private static final Option<Vec3> VOLUME_SIZE = Option.required("box", Types.VECTOR, "Its full widths, in metres.");
    private static final OptionsType VOLUME_OPTIONS = OptionsType.of(
            "Volume",
            "The space in which a container looks for its contents. It moves with the body, and collides with nothing.",
            List.of(VOLUME_SIZE, CENTRE));
    private static final Option<OptionValues> VOLUME = Option.required(
            "volume",
            VOLUME_OPTIONS.reads(given -> {
                given.require(given.isPresent(), "an object such as { box: [1, 1, 1] }");
                return VOLUME_OPTIONS.read(given);
            }),
            "The space in which it looks for contents.");
    private static final Option<List<String>> ACCEPTS = Option.required(
            "accepts",
            ACCEPTED_TAGS,
            "An item counts as content only if it has one of these tags, or a descendant of one. An empty list accepts nothing.");
    private static final Option<String> ROOT = Option.of(
            "root",
            WorldTypes.TAG_NAME,
            "Makes it an error to accept a tag that is not this one or a descendant of it. Default: any tag can be accepted.");
    private static final Option<List<String>> CHANNELS = Option.of(
            "channels",
            Types.TEXT.list(),
            "An item counts as content only if its body is on one of these channels. Default ['PhysicsBody'].");
    private static final Option<ContainerOptions.Test> TEST = Option.of(
            "test",
            Types.choice(ContainerOptions.Test.class),
            "What counts as inside. With 'overlap', any part of the item is in the volume. With 'center', its centre of mass is. Default 'overlap'.");
    private static final OptionsType CONTAINER_OPTIONS = OptionsType.of(
            "ContainerOptions",
            "The options that make a body a container.",
            List.of(VOLUME, ACCEPTS, ROOT, CHANNELS, TEST));

    /** It is read later, so that a missing body is the first mistake to be reported. */
    static final Option<Argument> CONTAINER =
            Option.of("container", CONTAINER_OPTIONS.unread(), "Makes its `body` a container.");

    private PhysicsOptions() {}

    /** The trait for {@link #BODY} and {@link #CONTAINER}, at least one of which was given. */
    static BodyOptions trait(OptionValues spawn) {
        if (!spawn.has(BODY)) {
            spawn.get(CONTAINER).require(spawn.get(CONTAINER).isObject(), "an object");
            throw new CantripException("A container needs a body: give spawn() a 'body' too.").about("container");
        }
        return spawn.refine(
                spawn.get(BODY), CONTAINER, (body, given) -> body.container(container(CONTAINER_OPTIONS.read(given))));
    }

    private static BodyOptions body(OptionValues options) {
        BodyOptions body = options.refine(BodyOptions.of(options.get(SHAPE)), MOTION, BodyOptions::motion);
        body = options.refine(body, AT, BodyOptions::at);
        body = options.refine(body, ROTATION, BodyOptions::rotation);
        body = options.refine(body, VELOCITY, BodyOptions::velocity);
        body = options.refine(body, MASS, BodyOptions::mass);
        body = options.refine(body, FRICTION, BodyOptions::friction);
        body = options.refine(body, BOUNCE, BodyOptions::bounce);
        body = options.refine(body, CHANNEL, BodyOptions::channel);
        return options.refine(body, GRAB_POINT, BodyOptions::grabPoint);
    }

    private static Shape shape(Argument given) {
        given.require(given.isObject(), "a shape such as { box: [1, 1, 1] }");
        OptionValues options = SHAPE_OPTIONS.read(given);
        if (Stream.of(BOX, SPHERE, CAPSULE, OPEN_BOX).filter(options::has).count() != 1) {
            throw given.mistake("must have exactly one of 'box', 'sphere', 'capsule' and 'openBox'.");
        }
        Vec3 at = options.get(CENTRE);
        if (options.has(OPEN_BOX)) {
            return new Shape.OpenBox(options.get(OPEN_BOX), options.get(WALL), at);
        }
        if (options.has(WALL)) {
            throw given.mistake("has a 'wall', which only an 'openBox' takes.").about("wall");
        }
        if (options.has(CAPSULE)) {
            return new Shape.Capsule(
                    options.get(CAPSULE).get(0), options.get(CAPSULE).get(1), at);
        }
        return options.has(BOX) ? new Shape.Box(options.get(BOX), at) : new Shape.Sphere(options.get(SPHERE), at);
    }

    private static ContainerOptions container(OptionValues options) {
        OptionValues volume = options.get(VOLUME);
        ContainerOptions container = ContainerOptions.volume(volume.get(VOLUME_SIZE), volume.get(CENTRE))
                .accepts(options.get(ACCEPTS).toArray(String[]::new));
        container = options.refine(container, ROOT, ContainerOptions::root);
        container = options.refine(container, CHANNELS, ContainerOptions::channels);
        return options.refine(container, TEST, ContainerOptions::test);
    }
}
