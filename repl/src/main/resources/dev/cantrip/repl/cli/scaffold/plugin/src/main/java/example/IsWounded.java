package example;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.plugin.GuardExtension;
import dev.cantrip.world.GuardInputs;
import org.pf4j.Extension;

/** Holds below half Health. In a script: {@code guard: 'isWounded'}. */
@Extension
public final class IsWounded implements GuardExtension {
    private static final Attribute HEALTH = Attribute.of("Health");
    private static final Attribute MAX_HEALTH = Attribute.of("MaxHealth");

    @Override
    public String name() {
        return "isWounded";
    }

    @Override
    public boolean test(GuardInputs in) {
        return in.self().get(HEALTH) < in.self().get(MAX_HEALTH) / 2;
    }
}
