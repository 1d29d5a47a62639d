package dev.cantrip.world.values;

import dev.cantrip.attribute.Attribute;
import org.jspecify.annotations.Nullable;

/**
 * What one hit in progress has asked of its target's attributes, and how their current values have moved. There is one for
 * each level of nesting, used again by each hit, so that a hit allocates nothing.
 */
@SuppressWarnings("ReferenceEquality") // Storing a reference costs more than comparing it.
public final class Tally {
    /** One attribute's numbers. Lines are kept for the next hit, which is likely to touch the same attributes. */
    private static final class Line {
        Attribute attribute = Attribute.of("unset");
        double amount;
        boolean moved;
        double before;
        double after;

        @Nullable
        Line next;

        double change() {
            return moved ? after - before : 0;
        }
    }

    private final Line first = new Line();
    private int lines;

    /** That of the hit on the same target which this one is inside. */
    private @Nullable Tally outer;

    private @Nullable Tally deeper;

    /** The one for a hit that this one sets off. */
    public Tally deeper() {
        if (deeper == null) {
            deeper = new Tally();
        }
        return deeper;
    }

    /** Pair it with {@link #end}. */
    public void begin(Attributes target) {
        lines = 0;
        if (outer != target.tally) {
            outer = target.tally;
        }
        target.tally = this;
    }

    public void end(Attributes target) {
        target.tally = outer;
    }

    void asked(Slot slot, double amount) {
        lineOf(slot.attribute).amount += amount;
    }

    /** The hits that this one is inside see it too. */
    void moved(Slot slot, double from, double to) {
        for (Tally each = this; each != null; each = each.outer) {
            Line line = each.lineOf(slot.attribute);
            line.before = line.moved ? line.before : from;
            line.after = to;
            line.moved = true;
        }
    }

    /** An attribute that the target has lost has not changed. */
    void keepOnly(Layout layout) {
        for (Tally each = this; each != null; each = each.outer) {
            for (Line line = each.first; line != null; line = line.next) {
                line.moved &= layout.has(line.attribute);
            }
        }
    }

    private Line lineOf(Attribute attribute) {
        Line line = first;
        for (int i = 0; i < lines; i++) {
            if (line.attribute.equals(attribute)) {
                return line;
            }
            if (line.next == null) {
                line.next = new Line();
            }
            line = line.next;
        }
        if (line.attribute != attribute) {
            line.attribute = attribute;
        }
        line.amount = 0;
        line.moved = false;
        lines++;
        return line;
    }

    /** Returns the likely list itself if that says the same, since one hit is often like the last. */
    public @Nullable Measure sum(@Nullable Measure likely) {
        Measure next = likely;
        Line line = first;
        for (int i = 0; i < lines; i++) {
            if (next == null || line == null || !next.says(line.attribute, line.amount, line.change())) {
                return measure(first, lines);
            }
            next = next.next();
            line = line.next;
        }
        return next == null ? likely : measure(first, lines);
    }

    private static @Nullable Measure measure(@Nullable Line line, int count) {
        return count == 0 || line == null
                ? null
                : new Measure(line.attribute, line.amount, line.change(), measure(line.next, count - 1));
    }
}
