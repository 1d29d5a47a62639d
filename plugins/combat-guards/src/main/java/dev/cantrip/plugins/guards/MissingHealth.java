package dev.cantrip.plugins.guards;

import dev.cantrip.effect.Inputs;
import dev.cantrip.plugin.CalculationExtension;
import org.pf4j.Extension;

/** The param {@code Fraction} of what the target's Health lacks of its MaxHealth, and never less than 0. */
@Extension
public final class MissingHealth implements CalculationExtension {

    @Override
    public String name() {
        return "missingHealth";
    }

    @Override
    public double calculate(Inputs in) {
        double missing = Math.max(0, in.target().get(Health.MAX) - in.target().get(Health.CURRENT));
        return in.params().get("Fraction") * missing;
    }
}
