package dev.cantrip.attribute.formula;

import dev.cantrip.attribute.formula.Totals.Entry;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.DoublePredicate;
import org.jspecify.annotations.Nullable;

/**
 * Modifiers of one op, sorted by magnitude, with what they come to. A leaf holds those of one magnitude, and a branch
 * splits its own at the first bit in which they differ. So the shape, and with it every rounding, depends only on which
 * magnitudes are held, and a change works out one path again.
 */
final class MagnitudeTree {
    double lowest;
    double highest;
    int count;
    Subtotal subtotal;
    Entry oldest;
    Entry newest;

    /** Null in a branch. */
    private final @Nullable NavigableSet<Entry> entries;

    private @Nullable MagnitudeTree lower;
    private @Nullable MagnitudeTree higher;

    private MagnitudeTree(Entry entry, @Nullable NavigableSet<Entry> entries) {
        this.entries = entries;
        lowest = entry.term().magnitude() + 0.0;
        highest = lowest;
        subtotal = Subtotal.of(entry.term().op(), lowest, 1);
        oldest = entry;
        newest = entry;
    }

    /** Changes the tree, and returns its new root. */
    static MagnitudeTree add(@Nullable MagnitudeTree tree, Entry entry) {
        double magnitude = entry.term().magnitude() + 0.0;
        if (tree == null) {
            return add(new MagnitudeTree(entry, new TreeSet<>()), entry);
        }
        if (sharedBits(magnitude, tree.lowest) < sharedBits(tree.highest, tree.lowest)) {
            MagnitudeTree branch = new MagnitudeTree(entry, null);
            MagnitudeTree leaf = add(null, entry);
            branch.lower = magnitude < tree.lowest ? leaf : tree;
            branch.higher = magnitude < tree.lowest ? tree : leaf;
            return branch.refresh();
        }
        if (tree.entries != null) {
            tree.entries.add(entry);
        } else if (tree.isInHigher(magnitude)) {
            tree.higher = add(tree.higher, entry);
        } else {
            tree.lower = add(tree.lower, entry);
        }
        return tree.refresh();
    }

    /** Takes out one that it holds, and returns the new root, or null if that was the last. */
    @Nullable
    MagnitudeTree remove(Entry entry) {
        if (entries != null) {
            entries.remove(entry);
            return entries.isEmpty() ? null : refresh();
        }
        if (isInHigher(entry.term().magnitude() + 0.0)) {
            higher = higher().remove(entry);
        } else {
            lower = lower().remove(entry);
        }
        return lower == null ? higher : higher == null ? lower : refresh();
    }

    void forEachEntry(Consumer<Entry> action) {
        if (entries != null) {
            entries.forEach(action);
        } else {
            lower().forEachEntry(action);
            higher().forEachEntry(action);
        }
    }

    /**
     * Gives the largest subtrees whose magnitudes all pass, lowest first. The test must change its answer at most once
     * among the magnitudes above zero, and at most once among the rest.
     */
    void forEachPassing(DoublePredicate test, Consumer<MagnitudeTree> action) {
        boolean passes = test.test(lowest);
        if ((lowest <= 0 && highest > 0) || passes != test.test(highest)) {
            lower().forEachPassing(test, action);
            higher().forEachPassing(test, action);
        } else if (passes) {
            action.accept(this);
        }
    }

    private MagnitudeTree refresh() {
        if (entries != null) {
            count = entries.size();
            oldest = entries.first();
            newest = entries.last();
            subtotal = Subtotal.of(oldest.term().op(), lowest, count);
            return this;
        }
        MagnitudeTree low = lower();
        MagnitudeTree high = higher();
        lowest = low.lowest;
        highest = high.highest;
        count = low.count + high.count;
        oldest = low.oldest.compareTo(high.oldest) < 0 ? low.oldest : high.oldest;
        newest = low.newest.compareTo(high.newest) > 0 ? low.newest : high.newest;
        subtotal = low.subtotal.with(high.subtotal);
        return this;
    }

    private MagnitudeTree lower() {
        return Objects.requireNonNull(lower);
    }

    private MagnitudeTree higher() {
        return Objects.requireNonNull(higher);
    }

    private boolean isInHigher(double magnitude) {
        return bits(magnitude) << sharedBits(highest, lowest) < 0;
    }

    private static int sharedBits(double a, double b) {
        return Long.numberOfLeadingZeros(bits(a) ^ bits(b));
    }

    /** Read as unsigned, these are in the order of the numbers. */
    private static long bits(double magnitude) {
        long bits = Double.doubleToLongBits(magnitude);
        return bits < 0 ? ~bits : bits ^ Long.MIN_VALUE;
    }
}
