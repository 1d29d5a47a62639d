package dev.cantrip.bullet;

import dev.cantrip.physics.Body;
import dev.cantrip.physics.Container;
import dev.cantrip.physics.ContainerOptions;
import dev.cantrip.physics.Pose;
import dev.cantrip.physics.Shape;
import dev.cantrip.world.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;

/** Does a body reach into a volume? Worked out with no help from the core's test or from Bullet. */
final class Geometry {
    private Geometry() {}

    /** @param grown how much larger the volume is taken to be on every side, which may be negative */
    static boolean inside(Container container, Body item, double grown) {
        Pose frame = Body.of(container.entity()).pose();
        Shape.Box volume = container.options().volume();
        Vec3 half = volume.size().map(width -> width / 2 + grown);
        if (half.toList().stream().anyMatch(reach -> reach < 0)) {
            return false;
        }
        Function<Vec3, Vec3> local =
                point -> frame.toLocal(item.pose().toWorld(point)).minus(volume.at());
        if (container.options().test() == ContainerOptions.Test.CENTER) {
            return gap(local.apply(Vec3.ZERO), half) == 0;
        }
        return item.options().parts().stream()
                .anyMatch(part ->
                        part instanceof Shape.Box ? boxMeets(part, local, half) : roundMeets(part, local, half));
    }

    private static double gap(Vec3 point, Vec3 half) {
        return point.map(Math::abs)
                .minus(half)
                .map(beyond -> Math.max(0, beyond))
                .length();
    }

    /** The distance to a box is convex along a segment, so a ternary search finds its least. */
    private static boolean roundMeets(Shape part, Function<Vec3, Vec3> local, Vec3 half) {
        double radius = part.size().x() / 2;
        DoubleUnaryOperator gapAt = y -> gap(local.apply(part.at().plus(new Vec3(0, y, 0))), half);
        double high = part.size().y() / 2 - radius;
        double low = -high;
        for (int i = 0; i < 60; i++) {
            double third = (high - low) / 3;
            if (gapAt.applyAsDouble(low + third) < gapAt.applyAsDouble(high - third)) {
                high -= third;
            } else {
                low += third;
            }
        }
        return gapAt.applyAsDouble(low) <= radius;
    }

    /** Two boxes meet unless one of fifteen axes separates them. */
    private static boolean boxMeets(Shape part, Function<Vec3, Vec3> local, Vec3 half) {
        List<Vec3> units = List.of(new Vec3(1, 0, 0), new Vec3(0, 1, 0), new Vec3(0, 0, 1));
        Vec3 centre = local.apply(part.at());
        List<Vec3> edges = units.stream()
                .map(unit -> local.apply(part.at().plus(unit.times(unit.dot(part.size()) / 2)))
                        .minus(centre))
                .toList();
        List<Vec3> axes = new ArrayList<>(units);
        for (Vec3 edge : edges) {
            axes.add(edge);
            units.forEach(unit -> axes.add(unit.cross(edge)));
        }
        return axes.stream()
                .noneMatch(axis -> Math.abs(centre.dot(axis))
                        > axis.map(Math::abs).dot(half)
                                + edges.stream()
                                        .mapToDouble(edge -> Math.abs(edge.dot(axis)))
                                        .sum());
    }
}
