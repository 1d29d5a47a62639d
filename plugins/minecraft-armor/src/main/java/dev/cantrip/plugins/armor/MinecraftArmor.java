package dev.cantrip.plugins.armor;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.effect.Inputs;
import dev.cantrip.effect.Outputs;
import dev.cantrip.plugin.ExecutionExtension;
import org.pf4j.Extension;

/**
 * Takes the param {@code Damage} from the target's Health, less 4% for each point of armor and of protection. A heavy hit
 * breaks through armor, unless the armor is tough. Toughness and Protection are 0 on a target that lacks them.
 */
@Extension
public final class MinecraftArmor implements ExecutionExtension {
    private static final Attribute HEALTH = Attribute.of("Health");
    private static final Attribute ARMOR = Attribute.of("Armor");
    private static final Attribute TOUGHNESS = Attribute.of("Toughness");
    private static final Attribute PROTECTION = Attribute.of("Protection");
    private static final double MOST_POINTS = 20;
    private static final double POINTS_TO_STOP_ALL = 25;

    @Override
    public String name() {
        return "minecraftArmor";
    }

    @Override
    public void execute(Inputs in, Outputs out) {
        double damage = in.params().get("Damage");
        double armor = in.target().get(ARMOR);
        double broken = damage / (2 + in.target().getOr(TOUGHNESS, 0) / 4);
        double points = in.note("armor points", points(armor - broken, armor / 5));
        double afterArmor = in.note("after armor", damage * (1 - points / POINTS_TO_STOP_ALL));
        double protection = points(in.target().getOr(PROTECTION, 0), 0);
        out.subtract(HEALTH, afterArmor * (1 - protection / POINTS_TO_STOP_ALL));
    }

    /** The cap wins over the floor, or armor past 125 would heal. */
    private static double points(double value, double floor) {
        return Math.min(Math.max(value, floor), MOST_POINTS);
    }
}
