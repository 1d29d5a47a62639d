package dev.cantrip.physics;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.feature.state.Codec;
import dev.cantrip.feature.state.Codecs;
import dev.cantrip.world.Vec3;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The stored forms of shapes and rotations. */
final class GeometryCodecs {
    /** A shape with the keys that scripts give it. */
    private record Fields(
            @Nullable Vec3 box,
            @Nullable Double sphere,
            List<Double> capsule,
            @Nullable Vec3 openBox,
            @Nullable Double wall,
            Vec3 at) {}

    static final Codec<Shape> SHAPE = Codecs.record(Fields.class)
            .optional("box", Codecs.VECTOR)
            .optional("sphere", Codecs.NUMBER)
            .optional("capsule", numbers("capsule", 2))
            .optional("openBox", Codecs.VECTOR)
            .optional("wall", Codecs.NUMBER)
            .field("at", Codecs.VECTOR)
            .convert(GeometryCodecs::fieldsOf, (fields, reader) -> shape(fields));

    /** For a field named {@code axes}. */
    static final Codec<Rotation> ROTATION =
            numbers("axes", 9).convert(GeometryCodecs::numbersOf, (numbers, reader) -> rotation(numbers));

    private GeometryCodecs() {}

    private static Codec<List<Double>> numbers(String field, int count) {
        return Codecs.NUMBER.list().checked((numbers, reader) -> {
            if (numbers.size() != count) {
                throw new CantripException(Names.quote(field) + " must be a list of " + count + " numbers.");
            }
        });
    }

    private static Fields fieldsOf(Shape shape) {
        if (shape instanceof Shape.Sphere sphere) {
            return new Fields(null, sphere.diameter(), List.of(), null, null, shape.at());
        }
        if (shape instanceof Shape.Capsule capsule) {
            return new Fields(null, null, List.of(capsule.diameter(), capsule.height()), null, null, shape.at());
        }
        if (shape instanceof Shape.OpenBox open) {
            return new Fields(null, null, List.of(), open.size(), open.wall(), shape.at());
        }
        return new Fields(shape.size(), null, List.of(), null, null, shape.at());
    }

    private static Shape shape(Fields fields) {
        List<Shape> given = new ArrayList<>(1);
        if (fields.box != null) {
            given.add(new Shape.Box(fields.box, fields.at));
        }
        if (fields.sphere != null) {
            given.add(new Shape.Sphere(fields.sphere, fields.at));
        }
        if (!fields.capsule.isEmpty()) {
            given.add(new Shape.Capsule(fields.capsule.get(0), fields.capsule.get(1), fields.at));
        }
        if (fields.openBox != null && fields.wall != null) {
            given.add(new Shape.OpenBox(fields.openBox, fields.wall, fields.at));
        }
        if (given.size() != 1 || (fields.openBox == null) != (fields.wall == null)) {
            throw new CantripException(
                    "a shape must have exactly one of 'box', 'sphere', 'capsule', and 'openBox' with its 'wall'.");
        }
        return given.get(0);
    }

    private static List<Double> numbersOf(Rotation rotation) {
        Vec3 x = rotation.x();
        Vec3 y = rotation.y();
        Vec3 z = rotation.z();
        return List.of(x.x(), x.y(), x.z(), y.x(), y.y(), y.z(), z.x(), z.y(), z.z());
    }

    private static Rotation rotation(List<Double> numbers) {
        var rotation = new Rotation(axis(numbers, 0), axis(numbers, 3), axis(numbers, 6));
        if (!rotation.isProper()) {
            throw new CantripException("'axes' must be three right-handed axes of length 1, at right angles.");
        }
        return rotation;
    }

    private static Vec3 axis(List<Double> numbers, int first) {
        return new Vec3(numbers.get(first), numbers.get(first + 1), numbers.get(first + 2));
    }
}
