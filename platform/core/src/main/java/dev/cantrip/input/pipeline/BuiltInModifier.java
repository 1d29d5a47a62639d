package dev.cantrip.input.pipeline;

import dev.cantrip.input.InputModifier;
import dev.cantrip.world.Vec3;

/** A modifier that depends on its value and its memory alone, so frames in which neither changes can be skipped. */
public record BuiltInModifier(String description, int memory, InputModifier code) implements InputModifier {
    public static BuiltInModifier scaling(String description, Vec3 by) {
        return new BuiltInModifier(
                description,
                0,
                (value, delta, memory) -> new Vec3(value.x() * by.x(), value.y() * by.y(), value.z() * by.z()));
    }

    @Override
    public Vec3 apply(Vec3 value, double delta, double[] remembered) {
        return code.apply(value, delta, remembered);
    }

    @Override
    public String toString() {
        return description;
    }
}
