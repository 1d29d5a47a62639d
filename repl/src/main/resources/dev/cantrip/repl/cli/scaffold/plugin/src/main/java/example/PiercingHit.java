package example;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.effect.Inputs;
import dev.cantrip.effect.Outputs;
import dev.cantrip.plugin.ExecutionExtension;
import dev.cantrip.plugin.PluginContext;
import org.pf4j.Extension;

/** A hit that ignores a share of the target's armor. In a script: {@code executions: ['piercingHit']}. */
@Extension
public final class PiercingHit implements ExecutionExtension {
    private static final Attribute ATTACK = Attribute.of("Attack");
    private static final Attribute ARMOR = Attribute.of("Armor");
    private static final Attribute HEALTH = Attribute.of("Health");

    /** A project sets it in its {@code plugins/ID.settings.json}. */
    private final double pierce = PluginContext.of(PiercingHit.class)
            .settings()
            .number("pierce", 0.5, 0, 1, "The share of armor that a piercing hit ignores.");

    @Override
    public String name() {
        return "piercingHit";
    }

    @Override
    public void execute(Inputs in, Outputs out) {
        double armor = in.note("armor that counts", in.target().get(ARMOR) * (1 - pierce));
        out.subtract(HEALTH, in.source().get(ATTACK) * 100 / (100 + armor));
    }
}
