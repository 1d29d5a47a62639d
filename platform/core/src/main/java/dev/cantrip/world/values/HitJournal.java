package dev.cantrip.world.values;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import dev.cantrip.attribute.Attribute;
import java.util.Arrays;
/**
 * What the hits in progress have asked of their targets, and the current values that have been overwritten meanwhile. Hits
 * nest, and each reads the entries from where it began.
 */
public final class HitJournal {
    /** An entry is a value of the entity with that age or, if negative, an amount of the hit at that depth. */
    private long[] owners = new long[16];

    private @Nullable Attribute[] attributes = new Attribute[16];
    private double[] numbers = new double[16];
    private int size;
    private int depth;

    // The hit that was summed up last.
    private @Nullable Attribute[] touched = new Attribute[8];
    private double[] amounts = new double[8];
    private double[] befores = new double[8];
    private int count;

    /** Returns where its entries begin. Pair it with {@link #end}. */
    public int begin(Attributes target) {
        target.hits++;
        if (depth++ == 0) {
            size = 0;
        }
        return size;
    }

    public void end(Attributes target) {
        target.hits--;
        depth--;
    }

    void overwriting(Attributes owner, Slot slot) {
        add(owner.entity.age(), slot.attribute, owner.current(slot));
    }

    /** For the innermost hit. */
    public void asked(Slot slot, double amount) {
        add(-depth, slot.attribute, amount);
    }

    @SuppressWarnings("ReferenceEquality") // Storing a reference costs more than comparing it.
    private void add(long owner, Attribute attribute, double number) {
        if (size == owners.length) {
            owners = Arrays.copyOf(owners, size * 2);
            attributes = Arrays.copyOf(attributes, size * 2);
            numbers = Arrays.copyOf(numbers, size * 2);
        }
        if (attributes[size] != attribute) {
            attributes[size] = attribute;
        }
        owners[size] = owner;
        numbers[size++] = number;
    }

    /**
     * Sums up the innermost hit.
     *
     * @param likely returned if it says the same, since one hit is often like the last
     */
    public @Nullable Measure sum(Attributes target, int from, @Nullable Measure likely) {
        count = 0;
        long age = target.entity.age();
        for (int i = from; i < size; i++) {
            if (owners[i] == -depth) {
                int place = placeOf(attributes[i]);
                amounts[place] += numbers[i];
            } else if (owners[i] == age) {
                int place = placeOf(attributes[i]);
                befores[place] = Double.isNaN(befores[place]) ? numbers[i] : befores[place];
            }
        }
        Measure next = likely;
        int same = 0;
        while (same < count && next != null && next.says(touched[same], amounts[same], change(target, same))) {
            next = next.next();
            same++;
        }
        if (same == count && next == null) {
            return likely;
        }
        Measure all = null;
        for (int i = count - 1; i >= 0; i--) {
            all = new Measure(Objects.requireNonNull(touched[i]), amounts[i], change(target, i), all);
        }
        return all;
    }

    private double change(Attributes target, int place) {
        Slot slot = target.layout.find(Objects.requireNonNull(touched[place]));
        return slot == null || Double.isNaN(befores[place]) ? 0 : target.current(slot) - befores[place];
    }

    @SuppressWarnings("ReferenceEquality")
    private int placeOf(@Nullable Attribute attribute) {
        for (int i = 0; i < count; i++) {
            if (Objects.equals(touched[i], attribute)) {
                return i;
            }
        }
        if (count == touched.length) {
            touched = Arrays.copyOf(touched, count * 2);
            amounts = Arrays.copyOf(amounts, count * 2);
            befores = Arrays.copyOf(befores, count * 2);
        }
        if (touched[count] != attribute) {
            touched[count] = attribute;
        }
        amounts[count] = 0;
        befores[count] = Double.NaN;
        return count++;
    }
}
