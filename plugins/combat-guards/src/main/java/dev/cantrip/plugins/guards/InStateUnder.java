package dev.cantrip.plugins.guards;

import dev.cantrip.plugin.GuardExtension;
import dev.cantrip.world.GuardInputs;
import org.pf4j.Extension;

/** Holds until a machine has been in the state that asks for the param {@code Seconds}: a combo's or a parry's window. */
@Extension
public final class InStateUnder implements GuardExtension {

    @Override
    public String name() {
        return "inStateUnder";
    }

    @Override
    public boolean test(GuardInputs in) {
        return !InStateFor.hasPassed(in);
    }
}
