package dev.cantrip.data.structure;

import dev.cantrip.data.text.Cell;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Decides what the cells of one column mean where a cell alone cannot: {@code (Fire,Ice)}, {@code ()} and an empty one. */
public final class StructuredColumn {
    private final UnaryOperator<Object> refine;
    private boolean hasPlainCells;
    private boolean hasLists;
    private boolean hasObjects;
    private boolean hasOthers;
    private boolean hasEmptyBrackets;

    /** Its values are refined as in {@link Structures#valueOf}. */
    public StructuredColumn(UnaryOperator<Object> refine) {
        this.refine = refine;
    }

    /** Give it every cell before reading any. */
    public void add(Cell cell) {
        if (Structures.isSurely(cell)) {
            Object value = Structures.valueOf(cell, refine);
            hasPlainCells |= value instanceof String;
            hasLists |= value instanceof List;
            hasObjects |= value instanceof Map;
            hasOthers |= !(value instanceof List);
        } else if (cell.text().equals("()")) {
            hasEmptyBrackets = true;
        } else if (Structures.isBracketed(cell.text())) {
            hasLists = true;
        } else {
            hasPlainCells |= !cell.isEmpty();
        }
    }

    /** Is the cell read here, and not as a number, a boolean or a text? */
    public boolean holds(Cell cell) {
        return Structures.isSurely(cell) || (!hasPlainCells && (hasLists || hasOthers || hasEmptyBrackets));
    }

    /** Null for a cell that is left out. */
    public @Nullable Object valueOf(Cell cell) {
        if (cell.isEmpty() || cell.text().equals("()")) {
            return !hasOthers ? List.of() : hasObjects && !cell.isEmpty() ? Map.of() : null;
        }
        return Structures.valueOf(cell, refine);
    }
}
