package dev.cantrip.plugins.guards;

import dev.cantrip.plugin.GuardExtension;
import dev.cantrip.world.GuardInputs;
import org.pf4j.Extension;

/** Holds once a machine has been in the state that asks for the param {@code Seconds}. */
@Extension
public final class InStateFor implements GuardExtension {
    /** The clock counts whole flicks, so time that has passed in full can read as up to one short. */
    private static final double FLICK = 1.0 / 705_600_000;

    @Override
    public String name() {
        return "inStateFor";
    }

    @Override
    public boolean test(GuardInputs in) {
        return hasPassed(in);
    }

    static boolean hasPassed(GuardInputs in) {
        return in.elapsed() + FLICK >= in.params().get("Seconds");
    }
}
