package dev.cantrip.plugin;

import dev.cantrip.effect.Calculation;
import dev.cantrip.effect.Inputs;

/** A calculation: one number, usable as any magnitude. Mark the class with {@link org.pf4j.Extension}. */
public interface CalculationExtension extends RuleExtension {
    /** It only reads, and does not keep {@code in}. */
    double calculate(Inputs in);

    /** Names the attributes to snapshot. */
    default void configure(Calculation.Builder calculation) {}
}
