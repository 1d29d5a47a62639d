package dev.cantrip.world.values;

import dev.cantrip.world.Registry;
import java.util.Arrays;
import java.util.List;

/**
 * A base and a current value for each slot of a layout. Most attributes are never modified, so a slot keeps one number for both
 * until they first differ. From then on it is <em>split</em>, and its current value has a place of its own.
 */
public class Values {
    public Layout layout;

    /** The bases by slot, then the current values of the split slots, last slot first. */
    private double[] numbers;

    /** A bit for each slot that is split. A layout with more slots than there are bits has them all split. */
    private long split;

    /** Each current value is its base. The array is kept. */
    public Values(Layout layout, double[] bases) {
        this.layout = layout;
        if (bases.length <= Long.SIZE) {
            numbers = bases;
        } else {
            numbers = new double[2 * bases.length];
            Arrays.setAll(numbers, i -> bases[Math.min(i, numbers.length - 1 - i)]);
            split = -1;
        }
    }

    /** See {@link #takeOver}. */
    Values(Values other) {
        takeOver(other);
    }

    /** Those of an entity with no sets. */
    public static Values none(Registry registry) {
        return unknown(registry.layout(List.of()));
    }

    /** Every value is NaN. */
    public static Values unknown(Layout layout) {
        double[] bases = new double[layout.slots.size()];
        Arrays.fill(bases, Double.NaN);
        return new Values(layout, bases);
    }

    public final Values copy() {
        Values copy = new Values(this);
        copy.numbers = numbers.clone();
        return copy;
    }

    /** Are its layout and its values those of the other? It may say no when they are. */
    public final boolean isSameAs(Values other) {
        return layout.equals(other.layout) && split == other.split && Arrays.equals(numbers, other.numbers);
    }

    public final double base(Slot slot) {
        return base(slot.index);
    }

    public final double base(int index) {
        return numbers[index];
    }

    public final double current(Slot slot) {
        return current(slot.index);
    }

    public final double current(int index) {
        return numbers[isSplit(index) ? placeOfCurrent(index) : index];
    }

    /** Leaves the current value as it is. */
    public final void putBase(Slot slot, double value) {
        splitIfOther(slot, value);
        numbers[slot.index] = value + 0.0;
    }

    /** Leaves the base as it is. */
    public final void putCurrent(Slot slot, double value) {
        splitIfOther(slot, value);
        if (isSplit(slot.index)) {
            numbers[placeOfCurrent(slot.index)] = value + 0.0;
        }
    }

    public final void putBoth(Slot slot, double value) {
        numbers[slot.index] = value + 0.0;
        if (isSplit(slot.index)) {
            numbers[placeOfCurrent(slot.index)] = value + 0.0;
        }
    }

    /** Copies the values of the attributes that both layouts have. */
    final void putAll(Values other) {
        for (Slot from : other.layout.slots) {
            Slot to = layout.find(from.attribute);
            if (to != null) {
                putBoth(to, other.base(from));
                putCurrent(to, other.current(from));
            }
        }
    }

    /** Takes the other's layout and numbers, so the other must not be used again. */
    final void takeOver(Values other) {
        layout = other.layout;
        numbers = other.numbers;
        split = other.split;
    }

    /** See {@code Timer.readAhead}. */
    public final int readAhead() {
        return numbers.length;
    }

    final boolean isSplit(int index) {
        return (split & 1L << index) != 0;
    }

    final int splitCount() {
        return numbers.length - layout.slots.size();
    }

    /** How many split slots come before this one. */
    final int rank(int index) {
        return (index & -Long.SIZE) + Long.bitCount(split & ((1L << index) - 1));
    }

    private int placeOfCurrent(int index) {
        return numbers.length - 1 - rank(index);
    }

    private void splitIfOther(Slot slot, double value) {
        if (!isSplit(slot.index) && Double.compare(value + 0.0, base(slot)) != 0) {
            split(slot);
        }
    }

    /** Gives a slot that is not split a place for its current value. The ranks of the later ones go up by one. */
    void split(Slot slot) {
        int place = numbers.length - rank(slot.index);
        double[] longer = Arrays.copyOf(numbers, numbers.length + 1);
        System.arraycopy(numbers, place, longer, place + 1, numbers.length - place);
        longer[place] = base(slot);
        numbers = longer;
        split |= 1L << slot.index;
    }
}
