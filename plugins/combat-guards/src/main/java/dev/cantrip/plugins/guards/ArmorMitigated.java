package dev.cantrip.plugins.guards;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.effect.Inputs;
import dev.cantrip.plugin.CalculationExtension;
import org.pf4j.Extension;

/** The param {@code Damage} after the target's Armor: 100 halves it, and negative Armor at most doubles it. */
@Extension
public final class ArmorMitigated implements CalculationExtension {
    private static final Attribute ARMOR = Attribute.of("Armor");

    @Override
    public String name() {
        return "armorMitigated";
    }

    @Override
    public double calculate(Inputs in) {
        double armor = in.target().get(ARMOR);
        return in.params().get("Damage") * (armor >= 0 ? 100 / (100 + armor) : 2 - 100 / (100 - armor));
    }
}
