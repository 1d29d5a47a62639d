package dev.cantrip.world.values;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.attribute.formula.Capture;
import dev.cantrip.attribute.formula.Term;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Takes an entity's attributes as they stand, with their modifiers and bounds, for a later read. */
public final class Captures {
    private Captures() {}

    public static Capture take(Attributes attributes, Attribute attribute) {
        Slot slot = attributes.slot(attribute);
        Map<Attribute, Capture> frozen = attributes.frozen();
        Capture last = frozen.isEmpty() ? null : frozen.get(slot.attribute);
        if (last != null) {
            return last;
        }
        Cell cell = attributes.cellIfAny(slot);
        return take(attributes, slot, cell == null ? List.of() : cell.terms());
    }

    /** Keeps what an entity's modifiers come to, for reads after they are gone. */
    public static void freeze(Attributes attributes) {
        attributes.setFrozen(takeModified(attributes));
    }

    /** Each attribute that has modifiers. */
    public static Map<Attribute, Capture> takeModified(Attributes attributes) {
        Map<Attribute, Capture> all = Map.of();
        for (Cell cell : attributes.cells) {
            List<Term> terms = cell == null ? List.of() : cell.terms();
            if (cell != null && !terms.isEmpty()) {
                all = all.isEmpty() ? new LinkedHashMap<>(2) : all;
                all.put(cell.attribute, take(attributes, attributes.slot(cell.attribute), terms));
            }
        }
        return all;
    }

    /** Would {@link #take} give just that again? It may say no when it would. */
    @SuppressWarnings("ReferenceEquality")
    public static boolean isCurrent(Attributes attributes, Capture earlier) {
        Slot slot = attributes.layout.find(earlier.attribute());
        Cell cell = slot == null ? null : attributes.cellIfAny(slot);
        return slot != null
                && attributes.frozen().isEmpty()
                && earlier.terms() == (cell == null ? List.<Term>of() : cell.knownTerms())
                && Double.compare(earlier.base(), attributes.base(slot)) == 0
                && Double.compare(earlier.min(), attributes.min(slot)) == 0
                && Double.compare(earlier.max(), attributes.max(slot)) == 0;
    }

    private static Capture take(Attributes attributes, Slot slot, List<Term> terms) {
        return new Capture(
                slot.attribute,
                attributes.base(slot),
                attributes.min(slot),
                attributes.max(slot),
                slot.options.isMostNegative(),
                slot.rounding,
                terms);
    }
}
