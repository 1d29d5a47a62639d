package dev.cantrip.bullet;

import com.jme3.math.Matrix3f;
import com.jme3.math.Vector3f;
import dev.cantrip.physics.Rotation;
import dev.cantrip.world.Vec3;

/** Between the core's doubles and Bullet's floats. A float survives the round trip, so a restore is exact. */
final class Floats {
    private Floats() {}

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
