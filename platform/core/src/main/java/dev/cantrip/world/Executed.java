package dev.cantrip.world;

import dev.cantrip.attribute.Op;
import dev.cantrip.tag.Tagged;
import java.util.OptionalDouble;

/**
 * One executed change, as {@code preExecute} and {@code postExecute} see it.
 *
 * @param entity whose attribute is changed
 * @param attribute the short name
 * @param tags the effect's own, and those that its executions added
 */
public record Executed(
        Entity entity, Entity source, String effect, String attribute, Op op, double magnitude, Tagged tags) {
    /** For {@code preExecute}: let it through as it is. */
    public OptionalDouble keep() {
        return OptionalDouble.of(magnitude);
    }

    /** For {@code preExecute}: let it through with another magnitude. */
    public OptionalDouble replace(double other) {
        return OptionalDouble.of(other);
    }

    /** For {@code preExecute}: drop this one change. */
    public OptionalDouble veto() {
        return OptionalDouble.empty();
    }
}
