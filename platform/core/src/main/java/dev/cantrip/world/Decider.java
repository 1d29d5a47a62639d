package dev.cantrip.world;

import java.util.List;

/**
 * Decides, in a {@link Rehearsal}, the draws that would have been left to luck. It is not asked about forced ones. A mistake
 * that it throws also ends any step of time that is under way.
 */
public interface Decider {
    /**
     * Where in a stream a draw falls. A place is drawn again after a query or a restore, and luck would then repeat itself.
     *
     * @param draws how many the stream had made before
     */
    record Place(long seed, String stream, long draws) {}

    boolean chance(Place place, double probability);

    /** For {@code next} and {@code range}: from 0 to just under 1. */
    double fraction(Place place);

    /** For {@code int}, {@code pick} and {@code shuffle}: a whole number from 0 to one less than the count. */
    double index(Place place, double count);

    /** The index of one of the shares that is above 0. They add up to 1. */
    int weighted(Place place, List<Double> shares);

    /**
     * The total of a roll.
     *
     * @param forced the faces of its first dice, if a forced list ran out part of the way through
     */
    long total(Place place, Dice dice, List<Integer> forced);
}
