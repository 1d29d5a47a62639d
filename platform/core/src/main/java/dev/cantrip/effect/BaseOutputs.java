package dev.cantrip.effect;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.attribute.Op;

/** Changes to one party's base values, applied in order once the execution has returned. */
public interface BaseOutputs {
    void change(Attribute attribute, Op op, double magnitude);

    default void add(Attribute attribute, double magnitude) {
        change(attribute, Op.ADD, magnitude);
    }

    default void subtract(Attribute attribute, double magnitude) {
        change(attribute, Op.SUBTRACT, magnitude);
    }

    default void multiply(Attribute attribute, double magnitude) {
        change(attribute, Op.MULTIPLY, magnitude);
    }

    default void divide(Attribute attribute, double magnitude) {
        change(attribute, Op.DIVIDE, magnitude);
    }

    default void override(Attribute attribute, double magnitude) {
        change(attribute, Op.OVERRIDE, magnitude);
    }
}
