package dev.cantrip.effect;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.world.values.LastingModifier;
import dev.cantrip.world.values.Read;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One of an active effect's lasting modifiers. They are linked in the order of their positions, which spares each effect an array. */
final class EffectModifier extends LastingModifier {
    @Nullable
    EffectModifier next;

    private final ActiveEffect active;

    EffectModifier(ActiveEffect active, Attribute attribute, int position) {
        super(active.owner.entity, attribute, active.plan.shapes[position]);
        this.active = active;
        attach();
    }

    /** What it was made from. */
    Modifier definition() {
        return active.plan.modifiers[position()];
    }

    @Override
    protected long age() {
        return active.age;
    }

    @Override
    protected double compute(Set<Read> reads) {
        Computation frame = active.takeFrame();
        frame.reads = reads;
        try {
            return frame.compute(definition());
        } finally {
            frame.reads = null;
            active.owner.system.giveBack();
        }
    }

    @Override
    protected String whyWithdrawn() {
        return active.whyInhibited();
    }
}
