package dev.cantrip.bullet;

import com.jme3.math.Matrix3f;
import com.jme3.math.Vector3f;
import dev.cantrip.physics.Rotation;
import dev.cantrip.world.Vec3;

/** Between the core's doubles and Bullet's floats. A float survives the round trip, so a restore is exact. */
final class Floats {
    /**
     * Bullet takes corners that are within 0.01 of its units for one point, and then gives wrong contacts. In metres that
     * would be true of any wall up to 2 cm thick. A power of two loses no bits, and with the next one the largest
     * body would pass the million units at which Bullet stops moving it.
     */
    static final float UNITS_IN_A_METRE = 8;

    private Floats() {}

    /** Of a length or a speed. */
    static float units(double metres) {
        return (float) metres * UNITS_IN_A_METRE;
    }

    static Vector3f units(Vec3 metres) {
        return of(metres).multLocal(UNITS_IN_A_METRE);
    }

    static Vec3 metres(Vector3f units) {
        return vector(units).times(1 / UNITS_IN_A_METRE);
    }

    /** Of what has no length in it, such as a spin. */
    static Vector3f of(Vec3 v) {
        return new Vector3f((float) v.x(), (float) v.y(), (float) v.z());
    }

    static Matrix3f of(Rotation rotation) {
        var matrix = new Matrix3f();
        matrix.fromAxes(of(rotation.x()), of(rotation.y()), of(rotation.z()));
        return matrix;
    }

    static Vec3 vector(Vector3f v) {
        return new Vec3(v.x, v.y, v.z);
    }

    static Rotation rotation(Matrix3f m) {
        return new Rotation(column(m, 0), column(m, 1), column(m, 2));
    }

    private static Vec3 column(Matrix3f m, int index) {
        return new Vec3(m.get(0, index), m.get(1, index), m.get(2, index));
    }
}
