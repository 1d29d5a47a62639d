package dev.cantrip.net.server;

import dev.cantrip.world.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The entities near one client. Their positions and ranges are in one array, so when the client moves, only those that
 * enter or leave its range have to be read.
 */
final class Neighbours {
    // Each has three coordinates, the square of its range, and what was last made of it.
    private static final int SQUARED_RANGE = 3;
    private static final int VERDICT = 4;
    private static final int WIDTH = 5;

    private static final double OUT_OF_RANGE = 0;
    private static final double IN_RANGE = 1;
    private static final double TESTED = 2;

    private final List<TrackedEntity> entities = new ArrayList<>();
    private double[] numbers = new double[16 * WIDTH];

    /** The place of the client's view. */
    private final int view;

    Neighbours(int view) {
        this.view = view;
    }

    void put(TrackedEntity entity, Vec3 at, boolean isInRange) {
        if (!entity.visibility.nearTo.get(view)) {
            append(entity);
        }
        int from = WIDTH * entity.visibility.placeNear(view);
        numbers[from] = at.x();
        numbers[from + 1] = at.y();
        numbers[from + 2] = at.z();
        numbers[from + SQUARED_RANGE] = entity.visibility.range * entity.visibility.range;
        numbers[from + VERDICT] = !isInRange ? OUT_OF_RANGE : entity.visibility.tests.isEmpty() ? IN_RANGE : TESTED;
    }

    private void append(TrackedEntity entity) {
        entity.visibility.setNear(view, entities.size());
        entities.add(entity);
        if (entities.size() * WIDTH > numbers.length) {
            numbers = Arrays.copyOf(numbers, 2 * numbers.length);
        }
    }

    void remove(TrackedEntity entity) {
        if (entity.visibility.nearTo.get(view)) {
            int place = entity.visibility.placeNear(view);
            int end = entities.size() - 1;
            TrackedEntity last = entities.remove(end);
            if (place < end) {
                entities.set(place, last);
                last.visibility.setNear(view, place);
                System.arraycopy(numbers, end * WIDTH, numbers, place * WIDTH, WIDTH);
            }
            entity.visibility.clearNear(view);
        }
    }

    /** Those that a client at that point must judge again: it is on the other side of their range, or they have a test. */
    List<TrackedEntity> inDoubtAt(@Nullable Vec3 point) {
        List<TrackedEntity> found = new ArrayList<>();
        for (int i = 0, from = 0; i < entities.size(); i++, from += WIDTH) {
            boolean isInRange = Visibility.squaredDistance(numbers, from, point) <= numbers[from + SQUARED_RANGE];
            if (numbers[from + VERDICT] != (isInRange ? IN_RANGE : OUT_OF_RANGE)) {
                found.add(entities.get(i));
            }
        }
        return found;
    }

    List<TrackedEntity> beyond(double distance, @Nullable Vec3 point) {
        List<TrackedEntity> found = new ArrayList<>();
        for (int i = 0; i < entities.size(); i++) {
            if (Visibility.squaredDistance(numbers, i * WIDTH, point) > distance * distance) {
                found.add(entities.get(i));
            }
        }
        return found;
    }
}
