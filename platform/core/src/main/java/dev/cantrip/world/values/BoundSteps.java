package dev.cantrip.world.values;

import dev.cantrip.error.Names;
import dev.cantrip.error.Numbers;
import dev.cantrip.trace.Step;
import dev.cantrip.trace.Trace;
import java.util.ArrayList;
import java.util.List;

/** Words what rounding and bounds did to a value, for explanations. */
public final class BoundSteps {
    private BoundSteps() {}

    /** Adds the steps to the explanation that is being recorded. */
    static void record(Attributes attributes, Slot slot, double value, double bounded) {
        Trace trace = attributes.entity.world().trace();
        for (Step step : of(attributes, slot, value, bounded)) {
            trace.add(step.kind(), step.label(), "", attributes.label(slot.attribute) + " " + step.detail());
        }
    }

    /** How rounding, and then a bound, took a value to what it became. */
    static List<Step> of(Attributes attributes, Slot slot, double value, double bounded) {
        List<Step> steps = new ArrayList<>();
        double whole = attributes.round(slot, value);
        if (slot.rounding != null && !Numbers.format(whole).equals(Numbers.format(value))) {
            steps.add(Step.of(Step.Kind.BOUND, "round " + Names.word(slot.rounding), "", Numbers.change(value, whole)));
        }
        if (bounded != whole) {
            steps.add(
                    Step.of(Step.Kind.BOUND, describe(attributes, slot, bounded), "", Numbers.change(whole, bounded)));
        }
        return steps;
    }

    /** {@code min 0}, or {@code max MaxHealth}: the bound that holds a value there. */
    public static String describe(Attributes attributes, Slot slot, double bounded) {
        boolean low = bounded == attributes.min(slot);
        Slot named = low ? slot.min : slot.max;
        return (low ? "min " : "max ") + (named == null ? Numbers.format(bounded) : named.name());
    }
}
