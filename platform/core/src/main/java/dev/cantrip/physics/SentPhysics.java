package dev.cantrip.physics;

import dev.cantrip.attribute.Replicate;
import dev.cantrip.feature.state.Codec;
import dev.cantrip.feature.state.Codecs;
import dev.cantrip.world.Vec3;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What every client is sent of an entity's body, container and hand. It differs from {@link SavedPhysics} in keeping a
 * body's options apart from its place, since each field travels only when it changes.
 */
record SentPhysics(
        @Nullable BodyOptions body,
        @Nullable Place place,
        SavedPhysics.@Nullable SavedContainer container,
        SavedPhysics.@Nullable SavedGrip hand) {

    record Place(Vec3 position, Rotation axes, Vec3 velocity, boolean asleep, boolean lost) {

        BodyState state() {
            return new BodyState(
                    new Pose(position, axes),
                    velocity,
                    Vec3.ZERO,
                    asleep ? BodyState.Sleep.ASLEEP : BodyState.Sleep.AWAKE,
                    0);
        }
    }

    private record Options(
            List<Shape> shapes,
            Motion motion,
            double mass,
            double friction,
            double bounce,
            String channel,
            Vec3 grabPoint)
            implements SavedPhysics.BodyFields {}

    private static final Codec<BodyOptions> OPTIONS = SavedPhysics.withBodyFields(Codecs.record(Options.class))
            .convert(
                    body -> new Options(
                            body.shapes(),
                            body.motion(),
                            body.mass(),
                            body.friction(),
                            body.bounce(),
                            body.channel(),
                            body.grabPoint()),
                    (fields, reader) -> fields.options());

    private static final Codec<Place> PLACE = SavedPhysics.withPoseFields(Codecs.record(Place.class))
            .field("asleep", Codecs.FLAG)
            .field("lost", Codecs.FLAG);

    static final Codec<SentPhysics> CODEC = Codecs.record(SentPhysics.class)
            .optional("body", OPTIONS)
            .immutable()
            .sentTo(Replicate.ALL)
            .optional("place", PLACE)
            .sentTo(Replicate.ALL)
            .optional("container", SavedPhysics.CONTAINER)
            .sentTo(Replicate.ALL)
            .optional("hand", SavedPhysics.GRIP)
            .sentTo(Replicate.ALL);

    static SentPhysics of(EntityPhysics state) {
        Body body = state.body;
        Grip grip = state.hand.grip;
        SavedPhysics.SavedGrip hand = grip == null ? null : SavedPhysics.of(grip);
        if (body == null) {
            return new SentPhysics(null, null, null, hand);
        }
        var place = new Place(body.position(), body.pose().rotation(), body.velocity(), body.isAsleep(), body.lost);
        return new SentPhysics(
                body.options, place, body.container == null ? null : SavedPhysics.of(body.container), hand);
    }
}
