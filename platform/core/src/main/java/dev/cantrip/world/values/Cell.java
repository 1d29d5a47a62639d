package dev.cantrip.world.values;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.attribute.formula.Capture;
import dev.cantrip.attribute.formula.Formula;
import dev.cantrip.attribute.formula.Term;
import dev.cantrip.attribute.formula.Totals;
import dev.cantrip.tag.TagHolder;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What an attribute needs once it has modifiers or is followed. Most attributes never get one. */
public final class Cell extends Node {
    final Attributes owner;
    final Attribute attribute;
    /** Oldest first: a list while they are few, and a sorted set while it has {@link #totals}. */
    public Collection<LastingModifier> modifiers = new ArrayList<>(2);

    /** The magnitudes that read it, by the last channel that they read, from {@link Read#BASE} up. */
    private @Nullable ReaderRing @Nullable [] watchers;

    /** Kept only while it has many modifiers. */
    @Nullable
    Totals totals;
    /** Null while its set is removed. */
    @Nullable
    Slot slot;
    /** The next recomputation sets an initial value, of which nobody hears. */
    boolean quiet;
    /** The value before the recomputation under way, or NaN while it has not changed. */
    double before = Double.NaN;

    Cell(Attributes owner, Attribute attribute, @Nullable Slot slot) {
        this.owner = owner;
        this.attribute = attribute;
        this.slot = slot;
    }

    /** The modifier must not count yet. */
    void add(LastingModifier modifier) {
        if (!(modifiers instanceof ArrayList<LastingModifier> few)) {
            modifiers.add(modifier);
            return;
        }
        int last = few.size() - 1;
        if (last < 0 || LastingModifier.OLDEST_FIRST.compare(few.get(last), modifier) < 0) {
            few.add(modifier);
        } else {
            few.add(~Collections.binarySearch(few, modifier, LastingModifier.OLDEST_FIRST), modifier);
        }
        if (few.size() > Totals.FEW) {
            startTotals(few);
        }
    }

    private void startTotals(List<LastingModifier> all) {
        modifiers = new TreeSet<>(LastingModifier.OLDEST_FIRST);
        modifiers.addAll(all);
        totals = new Totals();
        all.forEach(LastingModifier::joinTotals);
    }

    /** The modifier must have stopped counting. */
    void remove(LastingModifier modifier) {
        if (modifiers instanceof ArrayList<LastingModifier> few) {
            few.remove(few.lastIndexOf(modifier));
            return;
        }
        modifiers.remove(modifier);
        if (modifiers.size() < Totals.FEW / 2) {
            modifiers = new ArrayList<>(modifiers);
            totals = null;
        }
    }

    /** Gives a formula what counts in a read. With no other party, a modifier with {@code against} does not. */
    void addTo(Formula formula, int upTo, @Nullable TagHolder other, List<Term> scoped) {
        if (totals != null) {
            addTotals(totals, formula, upTo, other, scoped);
            return;
        }
        ArrayList<LastingModifier> few = (ArrayList<LastingModifier>) modifiers;
        for (int i = 0; i < few.size(); i++) {
            few.get(i).addTo(formula, upTo, other);
        }
        Capture.add(scoped, formula, upTo, other);
    }

    /** Scoped modifiers are among the totals for this one read, as the newest. */
    private static void addTotals(
            Totals totals, Formula formula, int upTo, @Nullable TagHolder other, List<Term> scoped) {
        for (int i = 0; i < scoped.size(); i++) {
            totals.add(new Totals.Entry(scoped.get(i), Long.MAX_VALUE, i));
        }
        totals.addTo(formula, term -> term.counts(upTo, other));
        for (int i = 0; i < scoped.size(); i++) {
            totals.remove(new Totals.Entry(scoped.get(i), Long.MAX_VALUE, i));
        }
    }

    /** The modifiers that count, as they stand. */
    List<Term> terms() {
        if (modifiers.size() == 1 && modifiers instanceof ArrayList<LastingModifier> few) {
            return few.get(0).counts() ? List.of(few.get(0).term()) : List.of();
        }
        List<Term> terms = new ArrayList<>(modifiers.size());
        for (LastingModifier modifier : modifiers) {
            if (modifier.counts()) {
                terms.add(modifier.term());
            }
        }
        return terms;
    }

    /** The ring of those that read it up to that channel. */
    ReaderRing watchers(int upTo) {
        if (watchers == null) {
            watchers = new ReaderRing[Formula.LAST_CHANNEL - Read.BASE + 1];
        }
        ReaderRing ring = watchers[upTo - Read.BASE];
        if (ring == null) {
            ring = new ReaderRing();
            watchers[upTo - Read.BASE] = ring;
        }
        return ring;
    }

    boolean isWatched() {
        for (int i = 0; watchers != null && i < watchers.length; i++) {
            ReaderRing ring = watchers[i];
            if (ring != null && ring.hasWatchers()) {
                return true;
            }
        }
        return false;
    }

    boolean hasDependents() {
        return isWatched() || (slot != null && !slot.bounds.isEmpty());
    }

    /** The magnitudes whose reads take in that channel. */
    void forEachReader(int channel, Consumer<Node> action) {
        for (int i = channel - Read.BASE; watchers != null && i < watchers.length; i++) {
            ReaderRing ring = watchers[i];
            if (ring != null) {
                ring.forEach(read -> true, action);
            }
        }
    }

    @Override
    void forEachDependent(Consumer<Node> action) {
        forEachReader(Formula.LAST_CHANNEL, action);
        if (slot != null) {
            for (Slot bounded : slot.bounds) {
                Cell cell = owner.cell(bounded);
                action.accept(cell);
                cell.forEachReader(0, action);
            }
        }
    }
}
