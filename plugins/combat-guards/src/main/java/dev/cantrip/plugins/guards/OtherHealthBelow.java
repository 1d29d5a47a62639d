package dev.cantrip.plugins.guards;

import dev.cantrip.plugin.GuardExtension;
import dev.cantrip.world.GuardInputs;
import dev.cantrip.world.View;
import org.pf4j.Extension;

/** {@link HealthBelow} for the other party: an ability's target or an effect's source. It is false if there is none. */
@Extension
public final class OtherHealthBelow implements GuardExtension {

    @Override
    public String name() {
        return "otherHealthBelow";
    }

    @Override
    public boolean test(GuardInputs in) {
        View other = in.other();
        return other != null && Health.isBelow(other, in.params());
    }
}
