package dev.cantrip.effect;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.attribute.Op;
import dev.cantrip.error.Numbers;
import java.util.Objects;

/** A change that an execution has asked for and that has not been made yet. Its magnitude is already scaled for stacks. */
public final class PendingOutput {
    /** Whose attribute an output changes. */
    public enum Party {
        SOURCE,
        TARGET
    }

    Party party;
    Attribute attribute;
    Op op;
    double magnitude;

    public PendingOutput(Party party, Attribute attribute, Op op, double magnitude) {
        this.party = Objects.requireNonNull(party);
        this.attribute = Objects.requireNonNull(attribute);
        this.op = Objects.requireNonNull(op);
        this.magnitude = magnitude;
    }

    /** Whose attribute it changes. */
    public Party party() {
        return party;
    }

    public Attribute attribute() {
        return attribute;
    }

    public Op op() {
        return op;
    }

    public double magnitude() {
        return magnitude;
    }

    public void setMagnitude(double value) {
        magnitude = value;
    }

    /** {@code Health subtract 20}, or {@code source.Health add 5}. */
    @Override
    public String toString() {
        return (party == Party.SOURCE ? "source." : "") + attribute + " " + op.word() + " " + Numbers.format(magnitude);
    }
}
