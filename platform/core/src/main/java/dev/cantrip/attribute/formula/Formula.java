package dev.cantrip.attribute.formula;

import dev.cantrip.attribute.Op;
import dev.cantrip.attribute.Rounding;
import dev.cantrip.tag.TagQuery;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Combines a base with lasting modifiers, which are added oldest first. It is reused, so it allocates nothing, unless it is
 * given so many that it must take them through {@link Totals} to get the bits which their attribute has.
 */
public final class Formula {
    public static final int LAST_CHANNEL = 9;

    private static final int OPS = Op.values().length;
    private static final int UNKNOWN = -2;

    private Op[] ops = new Op[8];
    private int[] channels = new int[8];
    private double[] magnitudes = new double[8];
    private @Nullable TagQuery[] againsts = new TagQuery[8];
    private int size;
    /** How many of the first entries are subtotals of several modifiers. {@code mostNegative} never drops those. */
    private int subtotals;

    private int winningOverride;
    private int used;
    private double base;
    private boolean mostNegative;
    private int strongest;
    private double lowest;

    public void start(double from, boolean onlyMostNegative) {
        base = from;
        mostNegative = onlyMostNegative;
        size = 0;
        subtotals = 0;
        used = 0;
        strongest = -1;
        lowest = 0;
    }

    /** Returns the modifier's index, for {@link #isOutweighed} and {@link #isOverridden}. */
    public int add(Op op, int channel, double magnitude) {
        return add(op, channel, magnitude, null);
    }

    /** The caller has found that it counts against the other party. */
    public int add(Op op, int channel, double magnitude, @Nullable TagQuery against) {
        if (size == ops.length) {
            ops = Arrays.copyOf(ops, size * 2);
            channels = Arrays.copyOf(channels, size * 2);
            magnitudes = Arrays.copyOf(magnitudes, size * 2);
            againsts = Arrays.copyOf(againsts, size * 2);
        }
        ops[size] = op;
        channels[size] = channel;
        magnitudes[size] = magnitude;
        againsts[size] = against;
        used |= 1 << channel;
        winningOverride = UNKNOWN;
        if (mostNegative && changeAlone(size) < lowest) {
            lowest = changeAlone(size);
            strongest = size;
        }
        return size++;
    }

    public void add(Term term) {
        add(term.op(), term.channel(), term.magnitude(), term.against());
    }

    /** These must come before any modifier. */
    void addSubtotal(Op op, int channel, double magnitude) {
        subtotals++;
        add(op, channel, magnitude);
    }

    boolean isMostNegative() {
        return mostNegative;
    }

    /** Numbers the ops of all channels. */
    @SuppressWarnings("EnumOrdinal") // The numbers are never stored.
    static int group(Op op, int channel) {
        return channel * OPS + op.ordinal();
    }

    /** Does {@code mostNegative} set it aside for a stronger one? */
    public boolean isOutweighed(int index) {
        return mostNegative && index != strongest && changeAlone(index) < 0;
    }

    /** Does an override in its own channel, or a later one, win over it? */
    public boolean isOverridden(int index) {
        if (winningOverride == UNKNOWN) {
            winningOverride = findWinningOverride();
        }
        return winningOverride >= 0
                && (channels[winningOverride] > channels[index]
                        || (channels[winningOverride] == channels[index]
                                && (ops[index] != Op.OVERRIDE || winningOverride > index)));
    }

    private int findWinningOverride() {
        int winner = -1;
        for (int i = 0; i < size; i++) {
            if (ops[i] == Op.OVERRIDE && !isOutweighed(i) && (winner < 0 || channels[i] >= channels[winner])) {
                winner = i;
            }
        }
        return winner;
    }

    public double result() {
        return size > Totals.FEW && hasManyOfOneGroup() ? condensed().combine() : combine();
    }

    private boolean hasManyOfOneGroup() {
        int[] counts = new int[(LAST_CHANNEL + 1) * OPS];
        for (int i = 0; i < size; i++) {
            if (++counts[group(ops[i], channels[i])] > Totals.FEW) {
                return true;
            }
        }
        return false;
    }

    private Formula condensed() {
        Totals totals = new Totals();
        for (int i = 0; i < size; i++) {
            totals.add(new Totals.Entry(new Term(ops[i], channels[i], magnitudes[i], againsts[i], ""), 0, i));
        }
        Formula condensed = new Formula();
        condensed.start(base, mostNegative);
        totals.addTo(condensed, term -> true);
        return condensed;
    }

    private double combine() {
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
        return index < subtotals ? 0 : changeAlone(ops[index], magnitudes[index]);
    }

    /** What a modifier would do to the base if it were the only one. */
    double changeAlone(Op op, double magnitude) {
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

    /**
     * What a value is just before its bounds apply. A base that sits on a bound is not rounded again, since the bound need
     * not be whole and has the last word.
     */
    public static double round(@Nullable Rounding rounding, double value, double base, double min, double max) {
        return rounding == null || (value == base && (value == min || value == max)) ? value : rounding.apply(value);
    }
}
