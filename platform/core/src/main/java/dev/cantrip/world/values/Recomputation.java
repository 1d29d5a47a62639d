package dev.cantrip.world.values;

import dev.cantrip.attribute.formula.Formula;
import dev.cantrip.error.CantripException;
import dev.cantrip.world.AttributeEvent;
import dev.cantrip.world.calls.CallStack;
import dev.cantrip.world.calls.Channel;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Brings everything that depends on a change up to date: each value once, after those it reads, so that a passing dip is
 * never seen.
 *
 * <p>Callers name the stale values with {@link #root}, then {@link #settle}. A pass marks all that lies downstream, and
 * works through it in topological order without recursion, since a chain of derived values can be as long as the world is
 * large. A magnitude may read something new that is still waiting; {@link #demand} then finishes that first. The order
 * depends on the world's state alone, so a restored world repeats it.
 */
public final class Recomputation {
    private static final int MOST_LOWERINGS = 32;

    /** How many magnitudes may wait on each other on the stack. */
    private static final int DEEPEST_DEMAND = 32;

    /** A node's part in one pass. */
    static final class Pending {
        private final Node node;
        private final List<Pending> dependents = new ArrayList<>(2);
        private int rootOrder = Integer.MAX_VALUE;
        private int waitingFor;
        private boolean stale;
        private boolean begun;
        /** A cell's own: how many of its modifiers in each channel are in the pass, and not begun. Null if none ever was. */
        private int @Nullable [] unbegun;

        private Pending(Node node) {
            this.node = node;
        }

        /** Counts a modifier in (1) or out (-1) of those that its cell waits for. */
        private void countInCell(int change) {
            if (node instanceof LastingModifier modifier) {
                Pending cell = Objects.requireNonNull(modifier.cell.pending);
                cell.unbegun = cell.unbegun == null ? new int[Formula.LAST_CHANNEL + 1] : cell.unbegun;
                cell.unbegun[modifier.form.channel()] += change;
            }
        }

        private boolean waitsForModifiers(int upTo) {
            for (int channel = 0; unbegun != null && channel <= upTo; channel++) {
                if (unbegun[channel] > 0) {
                    return true;
                }
            }
            return false;
        }
    }

    final Formula formula = new Formula();
    public final Channel<AttributeEvent> events;
    private final CallStack calls;

    private final ArrayList<Node> roots = new ArrayList<>();
    private final ArrayList<Cell> recomputed = new ArrayList<>();
    private final ArrayList<Cell> changed = new ArrayList<>();
    private final PriorityQueue<Pending> ready = new PriorityQueue<>(Recomputation::compare);
    private final ArrayList<LastingModifier> computing = new ArrayList<>();
    private final Shares shares = new Shares();
    private boolean inPass;

    /** A state is being read, so a modifier that was failing when it was written is not reported again. */
    public boolean restoring;

    public Recomputation(CallStack calls, Channel<AttributeEvent> events) {
        this.calls = calls;
        this.events = events;
    }

    void root(Node node) {
        if (!node.rooted) {
            node.rooted = true;
            roots.add(node);
        }
    }

    public void baseChanged(Cell cell) {
        root(cell);
        if (cell.isWatched()) {
            cell.forEachReader(Read.BASE, this::root);
        }
    }

    public void settle() {
        if (roots.size() == 1 && roots.get(0) instanceof Cell cell && standsAlone(cell)) {
            settleAlone(cell);
        } else if (!roots.isEmpty()) {
            settleAll();
        }
    }

    /** Can its value change without moving any other, its own base included? That is the usual case. */
    private static boolean standsAlone(Cell cell) {
        return cell.slot != null
                && !cell.quiet
                && !cell.hasDependents()
                && cell.owner.entity.exists()
                && !cell.owner.isBaseOutOfBounds(cell.slot);
    }

    private void settleAlone(Cell cell) {
        Slot slot = Objects.requireNonNull(cell.slot);
        cell.rooted = false;
        roots.clear();
        double before = cell.owner.current(slot);
        double now = cell.owner.recompute(slot, true);
        if (now != before) {
            cell.owner.traceCurrent(cell, before, now);
            if (events.isHeard()) {
                events.emit(calls.changed(cell.owner.entity, slot.name(), before, now));
            }
        }
    }

    private void settleAll() {
        Map<Cell, Integer> lowerings = null;
        while (!roots.isEmpty()) {
            do {
                recomputeRoots();
            } while (!roots.isEmpty());
            for (int i = 0; i < recomputed.size(); i++) {
                Cell cell = recomputed.get(i);
                if (cell.slot != null && cell.owner.isBaseOutOfBounds(cell.slot)) {
                    lowerings = lowerings == null ? new HashMap<>() : lowerings;
                    boundBase(cell, cell.slot, lowerings.merge(cell, 1, Integer::sum));
                }
            }
            if (roots.isEmpty()) {
                announce();
            }
        }
    }

    private void boundBase(Cell cell, Slot slot, int times) {
        if (times <= MOST_LOWERINGS) {
            cell.owner.boundBase(slot);
            baseChanged(cell);
        } else if (times == MOST_LOWERINGS + 1) {
            calls.fail(new CantripException("The bound of " + cell.owner.label(cell.attribute)
                    + " keeps moving the base that it is derived from, and was stopped."));
        }
    }

    private void recomputeRoots() {
        boolean simple = true;
        for (int i = 0; i < roots.size(); i++) {
            roots.get(i).rooted = false;
            simple &= roots.get(i) instanceof Cell cell && !cell.hasDependents();
        }
        if (!simple) {
            pass();
            return;
        }
        for (int i = 0; i < roots.size(); i++) {
            recompute((Cell) roots.get(i));
        }
        roots.clear();
    }

    private void pass() {
        List<Pending> marked = new ArrayList<>();
        for (Node root : roots) {
            Pending pending = mark(root, marked);
            pending.stale = true;
            pending.rootOrder = marked.size();
        }
        roots.clear();
        for (int i = 0; i < marked.size(); i++) {
            Pending pending = marked.get(i);
            pending.node.forEachDependent(node -> {
                Pending dependent = mark(node, marked);
                dependent.waitingFor++;
                pending.dependents.add(dependent);
            });
            pending.countInCell(1);
        }
        inPass = true;
        try {
            for (Pending pending : marked) {
                if (pending.waitingFor == 0) {
                    ready.add(pending);
                }
            }
            for (Pending next = ready.poll(); next != null; next = ready.poll()) {
                finish(next);
            }
            // Only a cycle leaves any over, such as one closed by a returning set.
            List<Pending> left = new ArrayList<>(marked);
            left.removeIf(pending -> pending.begun);
            left.sort(Recomputation::compare);
            left.forEach(this::finish);
        } finally {
            inPass = false;
            ready.clear();
            marked.forEach(pending -> pending.node.pending = null);
        }
    }

    private static Pending mark(Node node, List<Pending> marked) {
        if (node.pending == null) {
            node.pending = new Pending(node);
            marked.add(node.pending);
        }
        return node.pending;
    }

    /**
     * Finishes whatever a read of this attribute rests on. Too deep in a chain of new reads, the reader makes do with what
     * is there, and has another pass, in which the chain is known, before any bound or listener sees its result.
     */
    void demand(Attributes owner, Slot slot, int upTo) {
        if (computing.size() >= DEEPEST_DEMAND) {
            root(computing.get(computing.size() - 1));
        } else if (inPass) {
            finishInputs(owner, slot, upTo);
        }
    }

    private void finishInputs(Attributes owner, Slot slot, int upTo) {
        Cell cell = owner.cellIfAny(slot);
        if (cell != null && cell.pending != null && cell.pending.waitsForModifiers(upTo)) {
            for (LastingModifier modifier : cell.modifiers()) {
                if (modifier.pending != null && modifier.form.channel() <= upTo) {
                    finish(modifier.pending);
                }
            }
        }
        for (Slot bound : new Slot[] {slot.min, slot.max}) {
            Cell bounding = bound == null ? null : owner.cellIfAny(bound);
            if (bounding != null && bounding.pending != null) {
                finish(bounding.pending);
            }
        }
    }

    private void finish(Pending pending) {
        if (pending.begun) {
            return;
        }
        pending.begun = true;
        pending.countInCell(-1);
        boolean early = pending.waitingFor > 0;
        boolean moved;
        if (pending.node instanceof Cell cell) {
            if (early && cell.slot != null) {
                finishInputs(cell.owner, cell.slot, Formula.LAST_CHANNEL);
            }
            moved = pending.stale && recompute(cell);
        } else {
            moved = (pending.stale || early) && recompute((LastingModifier) pending.node, early);
        }
        for (Pending dependent : pending.dependents) {
            dependent.stale |= moved;
            if (--dependent.waitingFor == 0) {
                ready.add(dependent);
            }
        }
    }

    private boolean recompute(Cell cell) {
        if (cell.slot == null || !cell.owner.entity.exists()) {
            return false;
        }
        recomputed.add(cell);
        double before = cell.owner.current(cell.slot);
        if (cell.owner.recompute(cell.slot, !(cell.quiet && !cell.isModified())) == before) {
            return false;
        }
        if (Double.isNaN(cell.before)) {
            cell.before = before;
            changed.add(cell);
        }
        for (int i = 0; i < cell.slot.bounds.size(); i++) {
            Slot bounded = cell.slot.bounds.get(i);
            if (bounded.keepsShare && cell.slot.equals(bounded.max)) {
                keepShare(cell.owner.cell(bounded), cell);
            }
        }
        return true;
    }

    /** The cell, and whatever reads more than its base, comes after its maximum in this pass, unless there is a cycle. */
    private void keepShare(Cell cell, Cell max) {
        if (shares.follow(cell, max)) {
            cell.forEachBaseReader(this::root);
            if (cell.pending == null || cell.pending.begun) {
                baseChanged(cell);
            }
        }
    }

    /** One that fails keeps its last value, and follows what it read both times, so that it can recover. */
    private boolean recompute(LastingModifier modifier, boolean suspect) {
        List<Read> before = modifier.reads();
        // A dormant one that follows anything, or has no value, is computed when its set returns.
        boolean dormant = modifier.cell.slot == null;
        if (modifier.detached || (dormant && !before.isEmpty()) || !modifier.cell.owner.entity.exists()) {
            return false;
        }
        Set<Read> reads = new LinkedHashSet<>();
        CantripException failure = null;
        double magnitude = modifier.magnitude;
        computing.add(modifier);
        try {
            magnitude = modifier.compute(reads);
        } catch (CantripException e) {
            failure = e;
            reads.addAll(before);
        } finally {
            computing.remove(computing.size() - 1);
        }
        if (dormant && (failure != null || !reads.isEmpty())) {
            modifier.setMagnitude(Double.NaN);
            return false;
        }
        if (suspect || !before.equals(List.copyOf(reads))) {
            try {
                modifier.follow(reads);
                modifier.checkNoCycle();
            } catch (CantripException e) {
                modifier.follow(before);
                failure = failure == null ? e : failure;
            }
        }
        boolean known = modifier.failing && restoring;
        modifier.failing = failure != null;
        if (failure != null) {
            if (!known) {
                calls.fail(failure);
            }
            return false;
        }
        boolean moved = magnitude != modifier.magnitude;
        modifier.setMagnitude(magnitude);
        return moved && modifier.counts();
    }

    /** Listeners may start another recomputation, so this one is put away before the first is told. */
    private void announce() {
        List<AttributeEvent> heard = events.isHeard() ? new ArrayList<>() : List.of();
        for (int i = 0; i < changed.size(); i++) {
            Cell cell = changed.get(i);
            Slot slot = Objects.requireNonNull(cell.slot);
            double now = cell.owner.current(slot);
            if (now != cell.before && !cell.quiet) {
                cell.owner.traceCurrent(cell, cell.before, now);
                if (events.isHeard()) {
                    heard.add(calls.changed(cell.owner.entity, slot.name(), cell.before, now));
                }
            }
        }
        putAway();
        for (int i = 0; i < heard.size(); i++) {
            events.emit(heard.get(i));
        }
    }

    /** The world is about to be replaced. */
    public void clear() {
        putAway();
    }

    private void putAway() {
        for (int i = 0; i < recomputed.size(); i++) {
            recomputed.get(i).before = Double.NaN;
            recomputed.get(i).quiet = false;
        }
        roots.forEach(root -> root.rooted = false);
        roots.clear();
        recomputed.clear();
        changed.clear();
        shares.clear();
    }

    /** Current values go before magnitudes; roots in the order they were named; magnitudes oldest first. */
    private static int compare(Pending a, Pending b) {
        if (a.node instanceof Cell x && b.node instanceof Cell y) {
            if (a.rootOrder != b.rootOrder) {
                return Integer.compare(a.rootOrder, b.rootOrder);
            }
            int byEntity = Long.compare(x.owner.entity.age(), y.owner.entity.age());
            return byEntity != 0
                    ? byEntity
                    : Integer.compare(x.slot == null ? -1 : x.slot.index, y.slot == null ? -1 : y.slot.index);
        }
        if (a.node instanceof LastingModifier x && b.node instanceof LastingModifier y) {
            return LastingModifier.OLDEST_FIRST.compare(x, y);
        }
        return a.node instanceof Cell ? -1 : 1;
    }
}
