package dev.cantrip.plugins.guards;

import dev.cantrip.plugin.GuardExtension;
import dev.cantrip.world.GuardInputs;
import org.pf4j.Extension;

/** Holds while Health is above the param {@code Limit}, or above the param {@code Fraction} of MaxHealth. */
@Extension
public final class HealthAbove implements GuardExtension {

    @Override
    public String name() {
        return "healthAbove";
    }

    @Override
    public boolean test(GuardInputs in) {
        return in.self().get(Health.CURRENT) > Health.threshold(in.self(), in.params());
    }
}
