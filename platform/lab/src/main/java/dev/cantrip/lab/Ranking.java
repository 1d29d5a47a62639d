package dev.cantrip.lab;

import java.util.List;

/**
 * The variants in order of one result.
 *
 * @param least whether less is better
 * @param places the best first, then those that cannot be told from it, then the rest by their gap
 * @param confirmed whether the best one's figures are from fresh runs, made after it was chosen. They are unless the
 *     simulation was stopped, or none of those gave the result
 */
public record Ranking(String metric, boolean least, List<Place> places, boolean confirmed) {
    /**
     * One variant's place.
     *
     * @param rank from 1
     * @param gap its result minus the best one's, on the same seeds
     * @param tied whether it may be the best. It is true for the first
     */
    public record Place(int rank, Variant variant, Difference gap, boolean tied) {
        /** The variant's result that it is ranked by. */
        public Metric metric() {
            return variant.metric(gap.name());
        }
    }

    /** The first place's variant. */
    public Variant best() {
        return places.get(0).variant();
    }
}
