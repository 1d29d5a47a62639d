package dev.cantrip.plugins.guards;

import dev.cantrip.plugin.GuardExtension;
import dev.cantrip.world.GuardInputs;
import org.pf4j.Extension;

/** Holds while Health is below the param {@code Limit}, or below the param {@code Fraction} of MaxHealth. */
@Extension
public final class HealthBelow implements GuardExtension {

    @Override
    public String name() {
        return "healthBelow";
    }

    @Override
    public boolean test(GuardInputs in) {
        return Health.isBelow(in.self(), in.params());
    }
}
