package dev.cantrip.physics;

import dev.cantrip.attribute.Replicate;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.feature.state.Codec;
import dev.cantrip.feature.state.Codecs;
import dev.cantrip.feature.state.RecordCodec;
import dev.cantrip.tag.Tag;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Vec3;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One entity's body, container and hand, as they are stored. Reading holds them to the same limits as a spawn.
 */
record SavedPhysics(
        @Nullable SavedBody body,
        @Nullable SavedContainer container,
        @Nullable SavedGrip hand) {

    /** The fields that say what a body is made of. See {@link #withBodyFields}. */
    interface BodyFields {
        List<Shape> shapes();

        Motion motion();

        double mass();

        double friction();

        double bounce();

        String channel();

        Vec3 grabPoint();

        default BodyOptions options() {
            return BodyOptions.of(shapes())
                    .motion(motion())
                    .mass(mass())
                    .friction(friction())
                    .bounce(bounce())
                    .channel(channel())
                    .grabPoint(grabPoint());
        }
    }

    record SavedBody(
            List<Shape> shapes,
            Motion motion,
            double mass,
            double friction,
            double bounce,
            String channel,
            Vec3 grabPoint,
            Vec3 position,
            Rotation axes,
            Vec3 velocity,
            Vec3 spin,
            BodyState.Sleep sleep,
            double stillFor,
            boolean lost)
            implements BodyFields {

        BodyState state() {
            var pose = new Pose(position, axes);
            if (lost) {
                return BodyState.stopped(pose);
            }
            return motion == Motion.DYNAMIC
                    ? new BodyState(pose, velocity, spin, sleep, stillFor)
                    : BodyState.placed(motion, pose, velocity, Vec3.ZERO);
        }
    }

    record SavedContainer(
            Volume volume,
            List<Tag> accepts,
            @Nullable Tag root,
            List<String> channels,
            ContainerOptions.Test test,
            List<Item> contents) {

        ContainerOptions options() {
            return ContainerOptions.of(volume.box, volume.at, accepts, root, channels, test);
        }
    }

    record Volume(Vec3 box, Vec3 at) {}

    record Item(Entity item) {}

    /** The velocity and the spin are those that the hand commanded last. Clients are sent neither, nor the axes. */
    record SavedGrip(
            Entity holding,
            Vec3 target,
            @Nullable Vec3 velocity,
            @Nullable Vec3 spin,
            @Nullable Rotation axes) {}

    private static final Codec<String> CHANNEL = Codecs.TEXT.convert(
            name -> name,
            (name, reader) -> Names.check("a channel", reader.current(PhysicsFeature.CHANNEL_NAMES, name)));

    private static final Codec<SavedBody> BODY = withPoseFields(withBodyFields(Codecs.record(SavedBody.class)))
            .field("spin", noLongerThan("A body's spin", Ranges.FASTEST_SPIN, " radians a second"))
            .field("sleep", Codecs.choice(BodyState.Sleep.class))
            .field(
                    "stillFor",
                    Codecs.NUMBER.checked((seconds, reader) -> Ranges.between("'stillFor'", seconds, 0, 1e12, "")))
            .optional("lost", Codecs.FLAG)
            .checked((body, reader) -> Ranges.velocity(body.motion, body.velocity));

    static final Codec<SavedContainer> CONTAINER = Codecs.record(SavedContainer.class)
            .field(
                    "volume",
                    Codecs.record(Volume.class).field("box", Codecs.VECTOR).field("at", Codecs.VECTOR))
            .optional("accepts", Codecs.TAG.list())
            .optional("root", Codecs.TAG)
            .optional("channels", CHANNEL.list())
            .field("test", Codecs.choice(ContainerOptions.Test.class))
            .optional(
                    "contents",
                    Codecs.record(Item.class).field("item", Codecs.ENTITY).list())
            .checked((container, reader) -> {
                var unused = container.options();
            });

    /** Room for the rounding of a capped vector. */
    private static final double ROUNDING = 0.001;

    static final Codec<SavedGrip> GRIP = Codecs.record(SavedGrip.class)
            .field("holding", Codecs.ENTITY)
            .field("target", position("a hand's target"))
            .field("velocity", noLongerThan("A hand's speed", Grip.TOP_SPEED + ROUNDING, " m/s"))
            .sentTo(Replicate.NONE)
            .field("spin", noLongerThan("A hand's spin", Grip.TOP_SPIN + ROUNDING, " radians a second"))
            .sentTo(Replicate.NONE)
            .optional("axes", GeometryCodecs.ROTATION)
            .sentTo(Replicate.NONE);

    static final Codec<SavedPhysics> CODEC = Codecs.record(SavedPhysics.class)
            .optional("body", BODY)
            .optional("container", CONTAINER)
            .optional("hand", GRIP)
            .checked((saved, reader) -> {
                if (saved.container != null && saved.body == null) {
                    throw new CantripException("it is a container, but has no body.");
                }
            });

    static <R extends BodyFields> RecordCodec<R> withBodyFields(RecordCodec<R> record) {
        return record.field(
                        "shapes",
                        GeometryCodecs.SHAPE.list().checked((shapes, reader) -> Ranges.shapeCount(shapes.size())))
                .field("motion", Codecs.choice(Motion.class))
                .field("mass", Codecs.NUMBER.checked((mass, reader) -> Ranges.mass(mass)))
                .field("friction", Codecs.NUMBER.checked((friction, reader) -> Ranges.friction(friction)))
                .field("bounce", Codecs.NUMBER.checked((bounce, reader) -> Ranges.bounce(bounce)))
                .field("channel", CHANNEL)
                .field(
                        "grabPoint",
                        Codecs.VECTOR.checked((point, reader) -> Ranges.offset("a body's grab point", point)));
    }

    static <R> RecordCodec<R> withPoseFields(RecordCodec<R> record) {
        return record.field("position", position("a body's position"))
                .field("axes", GeometryCodecs.ROTATION)
                .field("velocity", Codecs.VECTOR);
    }

    private static Codec<Vec3> position(String what) {
        return Codecs.VECTOR.checked((at, reader) -> Ranges.position(what, at));
    }

    private static Codec<Vec3> noLongerThan(String what, double most, String unit) {
        return Codecs.VECTOR.checked((vector, reader) -> Ranges.between(what, vector.length(), 0, most, unit));
    }

    static SavedPhysics of(EntityPhysics state) {
        Body body = state.body;
        Grip grip = state.hand.grip;
        return new SavedPhysics(
                body == null ? null : of(body),
                body == null || body.container == null ? null : of(body.container),
                grip == null ? null : of(grip));
    }

    private static SavedBody of(Body body) {
        BodyOptions options = body.options;
        BodyState state = body.state;
        return new SavedBody(
                options.shapes(),
                options.motion(),
                options.mass(),
                options.friction(),
                options.bounce(),
                options.channel(),
                options.grabPoint(),
                state.pose().position(),
                state.pose().rotation(),
                state.velocity(),
                state.spin(),
                state.sleep(),
                state.stillFor(),
                body.lost);
    }

    static SavedContainer of(Container container) {
        ContainerOptions options = container.options;
        return new SavedContainer(
                new Volume(options.volume().size(), options.volume().at()),
                options.accepted(),
                options.root().orElse(null),
                options.channels(),
                options.test(),
                container.members.stream()
                        .map(member -> new Item(member.entity))
                        .toList());
    }

    static SavedGrip of(Grip grip) {
        return new SavedGrip(grip.body.entity, grip.target, grip.command, grip.spinCommand, grip.rotation);
    }
}
