package dev.cantrip.bullet;

import dev.cantrip.physics.Bounds;
import dev.cantrip.physics.Shape;
import java.util.List;

/**
 * A body's shape, as sweeping needs it.
 *
 * @param bounds in the body's own space
 * @param safeTravel how far it may go in a step without being swept
 * @param lever the farthest that a turn by one radian moves any core
 */
record Hull(List<Part> parts, Bounds bounds, double safeTravel, double lever) {
    /** A part with less skin than this can be pressed through a wall little by little, so its every move is swept. */
    private static final double THIN_SKIN = 0.01;

    record Part(Core core, Core innermost) {}

    static Hull of(List<Shape> shapes) {
        List<Part> parts = shapes.stream()
                .map(shape -> new Part(Core.of(shape), Core.innermost(shape)))
                .toList();
        double skin = Double.POSITIVE_INFINITY;
        double lever = 0;
        for (Part part : parts) {
            skin = Math.min(skin, part.core.skin());
            lever = Math.max(lever, part.core.lever());
        }
        return new Hull(parts, Bounds.around(shapes), skin < THIN_SKIN ? 0 : skin / 2, lever);
    }
}
