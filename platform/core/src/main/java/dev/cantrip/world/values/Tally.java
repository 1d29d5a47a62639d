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
        /** False in the first line that the hit has not used, and meaningless in those after it. */
        boolean isUsed;

        Attribute attribute = Attribute.of("unset");
        double amount;
        boolean moved;
        double before;
        double after;

        /** Itself, until it is first used. */
        Line next = this;

        void use(Attribute touched) {
            isUsed = true;
            if (attribute != touched) {
                attribute = touched;
            }
            amount = 0;
            moved = false;
            if (next == this) {
                next = new Line();
            }
            next.isUsed = false;
        }

        double change() {
            return moved ? after - before : 0;
        }
    }

    private final Line first = new Line();

    /** That of the hit on the same target which this one is inside. */
    private @Nullable Tally outer;

    private @Nullable Tally deeper;

    /** The one for a hit that many levels inside this one. */
    public Tally deeper(int levels) {
        Tally tally = this;
        for (int i = 0; i < levels; i++) {
            tally.deeper = tally.deeper == null ? new Tally() : tally.deeper;
            tally = tally.deeper;
        }
        return tally;
    }

    /** Pair it with {@link #end}. */
    public void begin(Attributes target) {
        first.isUsed = false;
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
            for (Line line = each.first; line.isUsed; line = line.next) {
                line.moved &= layout.has(line.attribute);
            }
        }
    }

    private Line lineOf(Attribute attribute) {
        Line line = first;
        for (; line.isUsed; line = line.next) {
            if (line.attribute.equals(attribute)) {
                return line;
            }
        }
        line.use(attribute);
        return line;
    }

    /** Returns the likely list itself if that says the same, since one hit is often like the last. */
    public @Nullable Measure sum(@Nullable Measure likely) {
        Measure next = likely;
        for (Line line = first; line.isUsed; line = line.next) {
            if (next == null || !next.says(line.attribute, line.amount, line.change())) {
                return measure(first);
            }
            next = next.next();
        }
        return next == null ? likely : measure(first);
    }

    private static @Nullable Measure measure(Line line) {
        return line.isUsed ? new Measure(line.attribute, line.amount, line.change(), measure(line.next)) : null;
    }
}
