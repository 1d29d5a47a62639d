package dev.cantrip.plugins.guards;

import dev.cantrip.plugin.GuardExtension;
import dev.cantrip.world.GuardInputs;
import org.pf4j.Extension;

/** Holds once a machine has been in the state that asks for the param {@code Seconds}. */
@Extension
public final class InStateFor implements GuardExtension {

    @Override
    public String name() {
        return "inStateFor";
    }

    @Override
    public boolean test(GuardInputs in) {
        return in.elapsed() >= in.params().get("Seconds");
    }
}
