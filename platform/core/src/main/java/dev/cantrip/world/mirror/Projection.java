package dev.cantrip.world.mirror;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.attribute.Formula;
import dev.cantrip.attribute.Op;
import dev.cantrip.attribute.Term;
import dev.cantrip.error.Internal;
import dev.cantrip.world.values.Slot;
import java.util.List;
import java.util.function.Function;

/**
 * Values as a client expects them to become. It is never sent a modifier's magnitude, which could give a hidden value
 * away, so it works the formula with the terms that it can compute itself, and moves the server's value by as much as
 * that result moves. Where it can compute every term, that is just what the server will get.
 */
@Internal
public final class Projection {
    private final Values start;
    private final double[] numbers;
    private final double[] worked;
    private final Function<Attribute, List<Term>> terms;
    private final Formula formula = new Formula();

    /** The function gives the terms that count in an attribute at the moment, oldest first. */
    public Projection(Values start, Function<Attribute, List<Term>> terms) {
        this.start = start;
        this.terms = terms;
        numbers = start.numbers.clone();
        worked = new double[numbers.length / 2];
        slots().forEach(slot -> worked[slot.index] = work(slot));
    }

    /** One executed change, with no hook. It does nothing to a value that is not known. */
    public void execute(Attribute attribute, Op op, double magnitude) {
        Slot slot = start.layout == null ? null : start.layout.find(attribute);
        double base = slot == null ? Double.NaN : op.apply(numbers[2 * slot.index], magnitude);
        if (slot != null && Double.isFinite(base) && !Double.isNaN(numbers[2 * slot.index])) {
            numbers[2 * slot.index] = bound(slot, base);
            settle();
        }
    }

    /** Follows a change to the terms. */
    public void settle() {
        for (Slot slot : slots()) {
            int at = 2 * slot.index;
            if (!Double.isNaN(numbers[at])) {
                numbers[at] = bound(slot, numbers[at]);
                double given = start.numbers[at + 1];
                double now = work(slot);
                boolean unmoved = now == worked[slot.index];
                double moved = unmoved ? given : bound(slot, now + (given - worked[slot.index]));
                numbers[at + 1] = Double.isFinite(moved) ? moved : given;
            }
        }
    }

    public Values values() {
        return new Values(start.layout, numbers.clone());
    }

    private List<Slot> slots() {
        return start.layout == null ? List.of() : start.layout.boundsFirst;
    }

    private double work(Slot slot) {
        formula.start(numbers[2 * slot.index], slot.options.isMostNegative());
        terms.apply(slot.attribute).forEach(formula::add);
        return bound(slot, formula.result());
    }

    /** A bound that is not known is NaN, which holds nothing back. */
    private double bound(Slot slot, double value) {
        return Formula.bound(
                value,
                slot.min == null ? slot.options.min() : numbers[2 * slot.min.index + 1],
                slot.max == null ? slot.options.max() : numbers[2 * slot.max.index + 1]);
    }
}
