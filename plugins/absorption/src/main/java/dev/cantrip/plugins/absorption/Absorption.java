package dev.cantrip.plugins.absorption;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.attribute.Op;
import dev.cantrip.effect.Execution;
import dev.cantrip.effect.Inputs;
import dev.cantrip.effect.Outputs;
import dev.cantrip.effect.PendingOutput;
import dev.cantrip.plugin.RegistryExtension;
import dev.cantrip.world.Source;
import java.util.List;
import java.util.function.Supplier;
import org.pf4j.Extension;

/** Takes the damage that gets through armor from the target's Absorption, for as long as it has any. */
@Extension
public final class Absorption implements RegistryExtension {
    private static final Attribute HEALTH = Attribute.of("Health");
    private static final Attribute ABSORPTION = Attribute.of("Absorption");

    /** Outside other wrappers, so that it sees the damage when they are done with it. */
    private static final int PRIORITY = 100;

    @Override
    public void register(Source rules) {
        rules.add(Execution.around("minecraftArmor", Absorption::absorb).priority(PRIORITY));
    }

    private static void absorb(Inputs in, Outputs out, Supplier<List<PendingOutput>> next) {
        double left = in.target().getOr(ABSORPTION, 0);
        for (PendingOutput output : next.get()) {
            double absorbed = isDamage(output) ? Math.min(left, output.magnitude()) : 0;
            if (absorbed > 0) {
                left -= absorbed;
                output.setMagnitude(output.magnitude() - absorbed);
                out.subtract(ABSORPTION, absorbed);
            }
        }
    }

    private static boolean isDamage(PendingOutput output) {
        return output.party() == PendingOutput.Party.TARGET
                && output.attribute().equals(HEALTH)
                && output.op() == Op.SUBTRACT;
    }
}
