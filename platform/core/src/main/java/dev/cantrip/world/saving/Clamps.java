package dev.cantrip.world.saving;

import dev.cantrip.attribute.formula.Formula;
import dev.cantrip.error.Numbers;
import dev.cantrip.world.Entity;
import dev.cantrip.world.values.Attributes;
import dev.cantrip.world.values.BoundSteps;
import dev.cantrip.world.values.Shares;
import dev.cantrip.world.values.Slot;
import dev.cantrip.world.values.Values;
import java.util.ArrayList;
import java.util.List;

/** Finds the stored values that a reload or a restore had to cut down to fit the rules. */
public final class Clamps {
    private static final int MOST_LISTED = 10;

    /** An entity's values as they were stored, with NaN for an attribute that is new. */
    private record Stored(Entity entity, Values values) {}

    private final List<Stored> stored = new ArrayList<>();
    private final List<String> sentences = new ArrayList<>();
    private int count;

    void remember(Attributes attributes) {
        stored.add(new Stored(attributes.entity, attributes.copy()));
    }

    public void add(String what, double from, double to, String limit) {
        add(what + " was clamped from " + Numbers.format(from) + " to " + Numbers.format(to) + ", by " + limit + ".");
    }

    private void add(String sentence) {
        if (++count <= MOST_LISTED) {
            sentences.add(sentence);
        }
    }

    /** A sentence for each of the first few. Call it once, when all has been recomputed. */
    public List<String> finish() {
        for (Stored each : stored) {
            if (each.entity.exists() && each.entity.attributes().layout.equals(each.values.layout)) {
                each.values.layout.slots.forEach(slot -> compare(each.entity.attributes(), slot, each.values));
            }
        }
        if (count > MOST_LISTED) {
            sentences.add("In all, " + count + " values were clamped.");
        }
        return sentences;
    }

    private void compare(Attributes now, Slot slot, Values values) {
        if (keptShare(now, slot, values)) {
            return;
        }
        double base = values.base(slot);
        double current = values.current(slot);
        if (isClamp(now, slot, base, now.base(slot))) {
            add(now, slot, base, now.base(slot));
        } else if (isClamp(now, slot, current, now.current(slot))
                && now.round(slot, now.formula(slot, Formula.LAST_CHANNEL, null).result()) != now.current(slot)) {
            add(now, slot, current, now.current(slot));
        }
    }

    /** A base that only moved with its maximum has lost nothing. */
    private static boolean keptShare(Attributes now, Slot slot, Values values) {
        if (!slot.keepsShare || slot.max == null || values.current(slot.max) == now.current(slot.max)) {
            return false;
        }
        double kept = Shares.keep(values.base(slot), values.current(slot.max), now.current(slot.max));
        return slot.round(kept) == now.base(slot);
    }

    private static boolean isClamp(Attributes now, Slot slot, double from, double to) {
        return from != to && now.bound(slot, from) == to;
    }

    private void add(Attributes now, Slot slot, double from, double to) {
        String what = now.label(slot.attribute);
        if (slot.round(from) == to) {
            add(what + " was rounded from " + Numbers.format(from) + " to " + Numbers.format(to) + ".");
        } else {
            add(what, from, to, "its " + BoundSteps.describe(now, slot, to));
        }
    }
}
