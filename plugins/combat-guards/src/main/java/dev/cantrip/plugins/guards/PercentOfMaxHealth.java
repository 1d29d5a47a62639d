package dev.cantrip.plugins.guards;

import dev.cantrip.effect.Inputs;
import dev.cantrip.plugin.CalculationExtension;
import org.pf4j.Extension;

/** The param {@code Fraction} of the target's MaxHealth. */
@Extension
public final class PercentOfMaxHealth implements CalculationExtension {

    @Override
    public String name() {
        return "percentOfMaxHealth";
    }

    @Override
    public double calculate(Inputs in) {
        return in.params().get("Fraction") * in.target().get(Health.MAX);
    }
}
