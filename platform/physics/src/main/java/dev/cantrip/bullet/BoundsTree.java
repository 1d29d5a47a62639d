package dev.cantrip.bullet;

import dev.cantrip.physics.Bounds;
import dev.cantrip.world.Vec3;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** Finds which of some things meet a box, by halving them again and again. It is built once, and does not change. */
final class BoundsTree<T> {
    private final Bounds bounds;
    private final @Nullable BoundsTree<T> lower;
    private final @Nullable BoundsTree<T> upper;
    private final T first;

    /** @param things at least one */
    static <T> BoundsTree<T> of(List<T> things, Function<T, Bounds> boundsOf) {
        return new BoundsTree<>(new ArrayList<>(things), boundsOf);
    }

    private BoundsTree(List<T> things, Function<T, Bounds> boundsOf) {
        first = things.get(0);
        Bounds all = boundsOf.apply(first);
        for (int i = 1; i < things.size(); i++) {
            all = all.union(boundsOf.apply(things.get(i)));
        }
        bounds = all;
        if (things.size() == 1) {
            lower = null;
            upper = null;
            return;
        }
        Vec3 size = all.size();
        ToDoubleFunction<Vec3> longest =
                size.x() >= Math.max(size.y(), size.z()) ? Vec3::x : size.y() >= size.z() ? Vec3::y : Vec3::z;
        things.sort(Comparator.comparingDouble(
                thing -> longest.applyAsDouble(boundsOf.apply(thing).min())));
        int middle = things.size() / 2;
        lower = new BoundsTree<>(things.subList(0, middle), boundsOf);
        upper = new BoundsTree<>(things.subList(middle, things.size()), boundsOf);
    }

    void near(Bounds box, Consumer<T> visitor) {
        if (!bounds.meets(box)) {
            return;
        }
        if (lower == null || upper == null) {
            visitor.accept(first);
        } else {
            lower.near(box, visitor);
            upper.near(box, visitor);
        }
    }
}
