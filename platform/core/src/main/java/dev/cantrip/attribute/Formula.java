package dev.cantrip.attribute;

import dev.cantrip.error.Internal;
import java.util.Arrays;

/** Combines a base with lasting modifiers, which are added oldest first. It is reused, so it allocates nothing. */
@Internal
public final class Formula {
    public static final int LAST_CHANNEL = 9;

    private Op[] ops = new Op[8];
    private int[] channels = new int[8];
    private double[] magnitudes = new double[8];
    private int size;
    private int used;
    private double base;
    private boolean mostNegative;
    private int strongest;
    private double lowest;

    public void start(double from, boolean onlyMostNegative) {
        base = from;
        mostNegative = onlyMostNegative;
        size = 0;
        used = 0;
        strongest = -1;
        lowest = 0;
    }

    /** Returns the modifier's index, for {@link #isOutweighed} and {@link #isOverridden}. */
    public int add(Op op, int channel, double magnitude) {
        if (size == ops.length) {
            ops = Arrays.copyOf(ops, size * 2);
            channels = Arrays.copyOf(channels, size * 2);
            magnitudes = Arrays.copyOf(magnitudes, size * 2);
        }
        ops[size] = op;
        channels[size] = channel;
        magnitudes[size] = magnitude;
        used |= 1 << channel;
        if (mostNegative && changeAlone(size) < lowest) {
            lowest = changeAlone(size);
            strongest = size;
        }
        return size++;
    }

    /** Does {@code mostNegative} set it aside for a stronger one? */
    public boolean isOutweighed(int index) {
        return mostNegative && index != strongest && changeAlone(index) < 0;
    }

    /** Does an override in its own channel, or a later one, win over it? */
    public boolean isOverridden(int index) {
        for (int i = 0; i < size; i++) {
            boolean wins = channels[i] > channels[index]
                    || (channels[i] == channels[index] && (ops[index] != Op.OVERRIDE || i > index));
            if (ops[i] == Op.OVERRIDE && wins && !isOutweighed(i)) {
                return true;
            }
        }
        return false;
    }

    public double result() {
        double value = base;
        for (int left = used; left != 0; left &= left - 1) {
            value = channel(Integer.numberOfTrailingZeros(left), value);
        }
        return value;
    }

    private double channel(int channel, double input) {
        double added = 0;
        double subtracted = 0;
        double increased = 0;
        double divided = 0;
        double compound = 1;
        double last = 0;
        int override = -1;
        for (int i = 0; i < size; i++) {
            if (channels[i] == channel && !isOutweighed(i)) {
                switch (ops[i]) {
                    case ADD -> added += magnitudes[i];
                    case SUBTRACT -> subtracted += magnitudes[i];
                    case MULTIPLY -> increased += magnitudes[i] - 1;
                    case DIVIDE -> divided += magnitudes[i] - 1;
                    case COMPOUND -> compound *= magnitudes[i];
                    case ADD_FINAL -> last += magnitudes[i];
                    case OVERRIDE -> override = i;
                }
            }
        }
        if (override >= 0) {
            return magnitudes[override];
        }
        double divisor = 1 + divided;
        return (input + added - subtracted) * Math.max(0, 1 + increased) / (divisor > 0 ? divisor : 1) * compound
                + last;
    }

    private double changeAlone(int index) {
        Op op = ops[index];
        double magnitude = magnitudes[index];
        if (op == Op.DIVIDE && magnitude <= 0) {
            return 0;
        }
        return op.apply(base, op == Op.MULTIPLY ? Math.max(0, magnitude) : magnitude) - base;
    }

    /** Where the bounds cross, {@code min} wins. */
    public static double bound(double value, double min, double max) {
        double capped = value > max ? max : value;
        return capped < min ? min : capped;
    }
}
