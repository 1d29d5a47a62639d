package dev.cantrip.plugins.guards;

import dev.cantrip.plugin.GuardExtension;
import dev.cantrip.world.GuardInputs;
import org.pf4j.Extension;

/** Holds while the link {@code target} leads to an entity that has not been destroyed. */
@Extension
public final class HasTarget implements GuardExtension {

    @Override
    public String name() {
        return "hasTarget";
    }

    @Override
    public boolean test(GuardInputs in) {
        return in.self().link("target").isPresent();
    }
}
