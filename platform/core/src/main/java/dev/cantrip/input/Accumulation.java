package dev.cantrip.input;

import dev.cantrip.world.Vec3;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** How the values of an action's mappings become one. */
enum Accumulation {
    SUM,
    HIGHEST,
    LATEST;

    static final int AXES = 3;

    /** Only those that supply the value count. Call it once in each frame, since it notes the order of their arrival. */
    Vec3 combine(List<LiveMapping> mappings) {
        if (this == LATEST) {
            return new Vec3(latest(mappings, 0), latest(mappings, 1), latest(mappings, 2));
        }
        Vec3 value = Vec3.ZERO;
        for (LiveMapping mapping : mappings) {
            if (mapping.supplied) {
                value = this == HIGHEST ? highest(value, mapping.value) : value.plus(mapping.value);
            }
        }
        return value;
    }

    private static double latest(List<LiveMapping> mappings, int axis) {
        List<LiveMapping> moving = new ArrayList<>();
        for (LiveMapping mapping : mappings) {
            if (component(mapping.value, axis) == 0) {
                mapping.arrival[axis] = 0;
            } else {
                moving.add(mapping);
            }
        }
        // The sort is stable, so those that are new in this frame come last, in the order of the list.
        moving.sort(Comparator.comparingLong(each -> each.arrival[axis] == 0 ? Long.MAX_VALUE : each.arrival[axis]));
        double value = 0;
        int place = 0;
        for (LiveMapping mapping : moving) {
            mapping.arrival[axis] = ++place;
            if (mapping.supplied) {
                value = component(mapping.value, axis);
            }
        }
        return value;
    }

    private static double component(Vec3 value, int axis) {
        return axis == 0 ? value.x() : axis == 1 ? value.y() : value.z();
    }

    private static Vec3 highest(Vec3 a, Vec3 b) {
        return new Vec3(larger(a.x(), b.x()), larger(a.y(), b.y()), larger(a.z(), b.z()));
    }

    private static double larger(double a, double b) {
        return Math.abs(b) > Math.abs(a) ? b : a;
    }
}
