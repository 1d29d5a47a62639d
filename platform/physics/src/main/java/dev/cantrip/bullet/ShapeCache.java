package dev.cantrip.bullet;

import com.jme3.bullet.collision.shapes.BoxCollisionShape;
import com.jme3.bullet.collision.shapes.CapsuleCollisionShape;
import com.jme3.bullet.collision.shapes.CollisionShape;
import com.jme3.bullet.collision.shapes.CompoundCollisionShape;
import com.jme3.bullet.collision.shapes.SphereCollisionShape;
import dev.cantrip.physics.Shape;
import dev.cantrip.world.Vec3;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Bullet's shapes for the core's, shared by the bodies of one space. */
final class ShapeCache {
    private static final int MOST_KEPT = 1024;
    /** How much of a box's edges is rounded off. Contacts are steadier with some, and a probe is truer with none. */
    private static final double MARGIN = 0.01;

    private static final double PROBE_MARGIN = 1e-5;

    private final Map<Object, CollisionShape> kept = new HashMap<>();
    private final Map<List<Shape>, Hull> hulls = new HashMap<>();

    Hull hull(List<Shape> parts) {
        if (hulls.size() > MOST_KEPT) {
            hulls.clear();
        }
        return hulls.computeIfAbsent(parts, Hull::of);
    }

    CollisionShape body(List<Shape> parts) {
        return cached(parts, () -> {
            if (parts.size() == 1 && parts.get(0).at().length() == 0) {
                return convex(parts.get(0), MARGIN);
            }
            var compound = new CompoundCollisionShape(parts.size());
            compound.setMargin(Floats.units(PROBE_MARGIN));
            parts.forEach(part -> compound.addChildShape(convex(part, MARGIN), Floats.units(part.at())));
            return compound;
        });
    }

    /** Centred on the origin, wherever the part is in its body. */
    CollisionShape probe(Shape part) {
        return cached(part, () -> convex(part, PROBE_MARGIN));
    }

    CollisionShape probe(Vec3 size) {
        return cached(size, () -> box(size, PROBE_MARGIN));
    }

    private CollisionShape cached(Object key, Supplier<CollisionShape> make) {
        if (kept.size() > MOST_KEPT) {
            kept.clear();
        }
        return kept.computeIfAbsent(key, absent -> make.get());
    }

    private static CollisionShape convex(Shape part, double margin) {
        if (part instanceof Shape.Sphere sphere) {
            return new SphereCollisionShape(Floats.units(sphere.diameter() / 2));
        }
        if (part instanceof Shape.Capsule capsule) {
            return new CapsuleCollisionShape(
                    Floats.units(capsule.diameter() / 2), Floats.units(capsule.height() - capsule.diameter()));
        }
        return box(part.size(), margin);
    }

    private static CollisionShape box(Vec3 size, double margin) {
        var box = new BoxCollisionShape(Floats.units(size.times(0.5)));
        box.setMargin(Floats.units(Math.min(margin, thinnest(size) / 4)));
        return box;
    }

    static double thinnest(Vec3 size) {
        return Math.min(size.x(), Math.min(size.y(), size.z()));
    }
}
