package dev.cantrip.world;

import dev.cantrip.attribute.Formula;
import dev.cantrip.attribute.Op;
import dev.cantrip.tag.TagHolder;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Running sums of one attribute's modifiers, for when it has so many that adding them up at each change would take
 * quadratic time. They are the very bits that adding oldest first gives. That is so when the newest is added to a sum, and
 * when any is added or taken while all are round enough that no addition rounds. After any other change they are added up
 * afresh.
 */
final class Totals {
    /** Up to this many modifiers, it is quicker to do without. */
    static final int FROM = 16;

    /** Fewer than 2³¹ multiples of 2⁻⁶, none above 2¹⁶, add up within a double's 53 bits. */
    private static final double GRID = 0x1p6;

    private static final double LARGEST = 0x1p16;

    private static final List<Op> SUMMED = List.of(Op.ADD, Op.SUBTRACT, Op.MULTIPLY, Op.DIVIDE, Op.ADD_FINAL);

    private final List<LastingModifier> modifiers;
    /** By channel, then op. */
    private final double[] sums = new double[(Formula.LAST_CHANNEL + 1) * SUMMED.size()];

    /** Products and overrides, which are not sums. */
    private final Set<LastingModifier> others = new TreeSet<>(LastingModifier.OLDEST_FIRST);

    private int unround;
    private int directed;
    private boolean stale = true;

    /** It keeps the list, which is its cell's own. */
    Totals(List<LastingModifier> modifiers) {
        this.modifiers = modifiers;
        modifiers.forEach(modifier -> count(modifier, 1));
    }

    /** Counts a modifier in (1) or out (-1), as it stands. */
    @SuppressWarnings("ReferenceEquality")
    void count(LastingModifier modifier, int sign) {
        if (!modifier.counts()) {
            return;
        }
        if (modifier.shape.against() != null) {
            directed += sign;
        } else if (isSummed(modifier)) {
            double term = term(modifier);
            boolean round = Math.abs(term) <= LARGEST && term * GRID == Math.rint(term * GRID);
            stale |= (unround > 0 || !round) && (sign < 0 || modifiers.get(modifiers.size() - 1) != modifier);
            unround += round ? 0 : sign;
            add(modifier, sign * term);
        } else if (sign > 0) {
            others.add(modifier);
        } else {
            others.remove(modifier);
        }
    }

    /** Adds all that counts, and returns true; or nothing, if what counts depends on the other party. */
    boolean addTo(Formula formula, int upTo, @Nullable TagHolder other) {
        if (directed > 0 && other != null) {
            return false;
        }
        if (stale) {
            stale = false;
            Arrays.fill(sums, 0);
            for (LastingModifier modifier : modifiers) {
                if (modifier.counts() && modifier.shape.against() == null && isSummed(modifier)) {
                    add(modifier, term(modifier));
                }
            }
        }
        for (int i = 0; i < (upTo + 1) * SUMMED.size(); i++) {
            if (sums[i] != 0) {
                Op op = SUMMED.get(i % SUMMED.size());
                formula.add(op, i / SUMMED.size(), sums[i] + neutral(op));
            }
        }

        others.forEach(modifier -> modifier.addTo(formula, upTo, other));
        return true;
    }

    private void add(LastingModifier modifier, double term) {
        sums[modifier.shape.channel() * SUMMED.size() + SUMMED.indexOf(modifier.shape.op())] += term;
    }

    private static boolean isSummed(LastingModifier modifier) {
        return modifier.shape.op() != Op.COMPOUND && modifier.shape.op() != Op.OVERRIDE;
    }

    private static double term(LastingModifier modifier) {
        return modifier.scaled - neutral(modifier.shape.op());
    }

    private static double neutral(Op op) {
        return op == Op.MULTIPLY || op == Op.DIVIDE ? 1 : 0;
    }
}
