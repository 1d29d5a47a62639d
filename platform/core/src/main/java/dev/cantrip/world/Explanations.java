package dev.cantrip.world;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.trace.Step;
import dev.cantrip.trace.Trace;
import dev.cantrip.world.values.AttributeExplanation;

/** Says how numbers came to be, as steps that {@link Step#render} turns into text. */
public final class Explanations {
    private Explanations() {}

    /** The last outermost application or tick, and all that it caused. */
    public static String explain(World world) {
        Trace trace = world.trace();
        return trace.last()
                .map(Step::render)
                .orElse(
                        trace.isOn()
                                ? "Nothing has been applied yet."
                                : "Tracing is off, so no application was recorded.");
    }

    /** An attribute's base, its current value, and every lasting modifier with what keeps any from counting. */
    public static Step explain(Entity entity, Attribute attribute) {
        return entity.world().callStack().alone(() -> AttributeExplanation.of(entity, attribute));
    }
}
