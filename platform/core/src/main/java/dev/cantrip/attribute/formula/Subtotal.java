package dev.cantrip.attribute.formula;

import dev.cantrip.attribute.Op;

/**
 * What some modifiers of one op come to. A product keeps its power of two apart, so that a thousand doublings do not
 * overflow before they meet a thousand halvings.
 */
record Subtotal(Op op, double value, long exponent) {
    /** That many modifiers of one magnitude. */
    static Subtotal of(Op op, double magnitude, int count) {
        if (op != Op.COMPOUND) {
            return new Subtotal(op, (magnitude - neutral(op)) * count, 0);
        }
        Subtotal result = none(op);
        Subtotal square = product(magnitude, 0);
        for (int left = count; left > 0; left >>= 1) {
            result = (left & 1) == 0 ? result : result.with(square);
            square = square.with(square);
        }
        return result;
    }

    static Subtotal none(Op op) {
        return new Subtotal(op, op == Op.COMPOUND ? 1 : 0, 0);
    }

    Subtotal with(Subtotal other) {
        return op == Op.COMPOUND
                ? product(value * other.value, exponent + other.exponent)
                : new Subtotal(op, value + other.value, 0);
    }

    /** That of one modifier which does the same. */
    double magnitude() {
        return op == Op.COMPOUND
                ? Math.scalb(value, (int) Math.max(Integer.MIN_VALUE, Math.min(Integer.MAX_VALUE, exponent)))
                : value + neutral(op);
    }

    private static Subtotal product(double value, long exponent) {
        int own = Math.getExponent(value);
        return new Subtotal(Op.COMPOUND, Math.scalb(value, -own), exponent + own);
    }

    private static double neutral(Op op) {
        return op == Op.MULTIPLY || op == Op.DIVIDE ? 1 : 0;
    }
}
