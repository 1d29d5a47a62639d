package dev.cantrip.world;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Internal;
import dev.cantrip.error.Names;
import dev.cantrip.error.Numbers;
import dev.cantrip.store.Data;
import java.util.List;
import java.util.function.DoubleUnaryOperator;

/** Three numbers: an input value, or a position. No component is ever −0. */
public record Vec3(double x, double y, double z) {
    public static final Vec3 ZERO = new Vec3(0, 0, 0);

    public Vec3 {
        x += 0.0;
        y += 0.0;
        z += 0.0;
    }

    public double length() {
        return Math.sqrt(x * x + y * y + z * z);
    }

    public boolean isZero() {
        return x == 0 && y == 0 && z == 0;
    }

    public boolean isFinite() {
        return Double.isFinite(x) && Double.isFinite(y) && Double.isFinite(z);
    }

    public Vec3 plus(Vec3 other) {
        return new Vec3(x + other.x, y + other.y, z + other.z);
    }

    public Vec3 minus(Vec3 other) {
        return new Vec3(x - other.x, y - other.y, z - other.z);
    }

    public double dot(Vec3 other) {
        return x * other.x + y * other.y + z * other.z;
    }

    public Vec3 cross(Vec3 other) {
        return new Vec3(y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x);
    }

    public Vec3 times(double factor) {
        return new Vec3(x * factor, y * factor, z * factor);
    }

    /** The same function of each component. */
    public Vec3 map(DoubleUnaryOperator function) {
        return new Vec3(function.applyAsDouble(x), function.applyAsDouble(y), function.applyAsDouble(z));
    }

    public List<Double> toList() {
        return List.of(x, y, z);
    }

    /** Reads what {@link #toList} wrote. */
    @Internal
    public static Vec3 read(Data data, String key) {
        double[] numbers = data.numbers(key);
        if (numbers.length != 3) {
            throw new CantripException(Names.quote(key) + " must be a list of 3 numbers.", data.origin());
        }
        return new Vec3(numbers[0], numbers[1], numbers[2]);
    }

    @Override
    public String toString() {
        return "[" + Numbers.format(x) + ", " + Numbers.format(y) + ", " + Numbers.format(z) + "]";
    }
}
