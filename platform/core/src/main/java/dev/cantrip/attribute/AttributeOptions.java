package dev.cantrip.attribute;

import dev.cantrip.error.Numbers;
import org.jspecify.annotations.Nullable;

/**
 * How one attribute of a set behaves. Start from {@link #base(double)} or {@link #meta()}.
 *
 * @param min the constant lower bound, or negative infinity
 * @param minAttribute the attribute whose current value is the lower bound
 * @param isMeta carries one execution's result to {@code postExecute}, then returns to 0
 * @param isMostNegative of the modifiers that lower the value, only the strongest counts
 * @param rounding null if its values need not be whole
 */
public record AttributeOptions(
        double base,
        double min,
        @Nullable Attribute minAttribute,
        double max,
        @Nullable Attribute maxAttribute,
        boolean isMeta,
        boolean isMostNegative,
        Replicate replicate,
        @Nullable Rounding rounding,
        WhenMaxChanges whenMaxChanges) {
    private static final double OPEN = Double.POSITIVE_INFINITY;

    /** For one that is not rounded, and keeps its base when its maximum changes. */
    public AttributeOptions(
            double base,
            double min,
            @Nullable Attribute minAttribute,
            double max,
            @Nullable Attribute maxAttribute,
            boolean isMeta,
            boolean isMostNegative,
            Replicate replicate) {
        this(base, min, minAttribute, max, maxAttribute, isMeta, isMostNegative, replicate, null, WhenMaxChanges.KEEP);
    }

    public static AttributeOptions base(double base) {
        return new AttributeOptions(
                Numbers.finite("'base'", base), -OPEN, null, OPEN, null, false, false, Replicate.ALL);
    }

    public static AttributeOptions meta() {
        return base(0).asMeta();
    }

    /** The same, with another starting value. */
    public AttributeOptions withBase(double value) {
        return new AttributeOptions(
                Numbers.finite("'base'", value),
                min,
                minAttribute,
                max,
                maxAttribute,
                isMeta,
                isMostNegative,
                replicate,
                rounding,
                whenMaxChanges);
    }

    public AttributeOptions min(double bound) {
        return new AttributeOptions(
                base,
                Numbers.finite("'min'", bound),
                null,
                max,
                maxAttribute,
                isMeta,
                isMostNegative,
                replicate,
                rounding,
                whenMaxChanges);
    }

    public AttributeOptions min(String attribute) {
        return new AttributeOptions(
                base,
                -OPEN,
                Attribute.of(attribute),
                max,
                maxAttribute,
                isMeta,
                isMostNegative,
                replicate,
                rounding,
                whenMaxChanges);
    }

    public AttributeOptions max(double bound) {
        return new AttributeOptions(
                base,
                min,
                minAttribute,
                Numbers.finite("'max'", bound),
                null,
                isMeta,
                isMostNegative,
                replicate,
                rounding,
                whenMaxChanges);
    }

    public AttributeOptions max(String attribute) {
        return new AttributeOptions(
                base,
                min,
                minAttribute,
                OPEN,
                Attribute.of(attribute),
                isMeta,
                isMostNegative,
                replicate,
                rounding,
                whenMaxChanges);
    }

    public AttributeOptions asMeta() {
        return new AttributeOptions(
                base, min, minAttribute, max, maxAttribute, true, isMostNegative, replicate, rounding, whenMaxChanges);
    }

    public AttributeOptions mostNegative() {
        return new AttributeOptions(
                base, min, minAttribute, max, maxAttribute, isMeta, true, replicate, rounding, whenMaxChanges);
    }

    /** Which clients are sent it. The default is all of them. */
    public AttributeOptions replicate(Replicate to) {
        return new AttributeOptions(
                base, min, minAttribute, max, maxAttribute, isMeta, isMostNegative, to, rounding, whenMaxChanges);
    }

    /** Makes its base, its current value and every read of it whole, just before bounds apply. */
    public AttributeOptions round(Rounding how) {
        return new AttributeOptions(
                base, min, minAttribute, max, maxAttribute, isMeta, isMostNegative, replicate, how, whenMaxChanges);
    }

    /** {@link WhenMaxChanges#SHARE} needs a {@link #max(String)} that names an attribute. */
    public AttributeOptions whenMaxChanges(WhenMaxChanges what) {
        return new AttributeOptions(
                base, min, minAttribute, max, maxAttribute, isMeta, isMostNegative, replicate, rounding, what);
    }

    /** As {@link #replicate()}, but a meta attribute never travels. */
    public Replicate audience() {
        return isMeta ? Replicate.NONE : replicate;
    }
}
