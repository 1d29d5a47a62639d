package dev.cantrip.world.values;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Numbers;
import dev.cantrip.trace.Step;
import dev.cantrip.trace.Trace;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/**
 * Moves the base values that keep their share of a maximum. A maximum may move several times before a recomputation
 * settles, so each base is worked out from what it was at the start, and a passing value leaves no mark on it.
 */
public final class Shares {
    private static final int MOST_MOVES = 32;

    /** A base as it was when the recomputation began. */
    private static final class Start {
        final double base;
        int moves;

        Start(double base) {
            this.base = base;
        }
    }

    private final Map<Cell, Start> starts = new HashMap<>();

    /** The base that has the same share of the new maximum, not yet rounded or bounded. If there is none, it is unchanged. */
    public static double keep(double base, double oldMax, double newMax) {
        if (oldMax == 0 || oldMax == newMax) {
            return base;
        }
        // Multiplying first keeps whole results exact, and a full value must stay exactly full.
        double product = base * newMax;
        double kept = base == oldMax || !Double.isFinite(product) ? base / oldMax * newMax : product / oldMax;
        return Double.isFinite(kept) ? kept : base;
    }

    /** Moves a cell's base after its maximum, and returns whether it changed. The caller has it bounded afterwards. */
    boolean follow(Cell cell, Cell max) {
        Attributes owner = cell.owner;
        Slot slot = Objects.requireNonNull(cell.slot);
        Slot maxSlot = Objects.requireNonNull(max.slot);
        // A quiet cell is getting its first value, so there is no share to keep.
        if (owner.inSpawn || cell.quiet || max.quiet || max.before == 0) {
            return false;
        }
        double from = owner.base(slot);
        Start start = starts.computeIfAbsent(cell, key -> new Start(from));
        double wanted = keep(start.base, max.before, owner.current(maxSlot));
        double to = wanted == start.base ? wanted : slot.round(wanted);
        if (to == from || !mayMove(cell, ++start.moves)) {
            return false;
        }
        owner.changeBase(slot, to, "kept its share of its maximum");
        Trace trace = owner.entity.world().trace();
        if (trace.isRecording()) {
            String change = owner.label(slot.attribute) + " " + Numbers.change(from, to);
            trace.add(Step.Kind.BOUND, "share of " + maxSlot.name(), "", change);
        }
        return true;
    }

    private static boolean mayMove(Cell cell, int moves) {
        if (moves == MOST_MOVES + 1) {
            cell.owner
                    .entity
                    .world()
                    .callStack()
                    .fail(new CantripException("The maximum of " + cell.owner.label(cell.attribute)
                            + " keeps moving the base that it is derived from, and was stopped."));
        }
        return moves <= MOST_MOVES;
    }

    /** The recomputation is over. */
    void clear() {
        if (!starts.isEmpty()) {
            starts.clear();
        }
    }
}
