package dev.cantrip.world;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.attribute.Formula;
import java.util.ArrayList;
import java.util.Collections;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What an attribute needs once it has modifiers or is followed. Most attributes never get one. */
final class Cell extends Node {
    final Attributes owner;
    final Attribute attribute;
    /** Oldest first. */
    final ArrayList<LastingModifier> modifiers = new ArrayList<>(2);

    private @Nullable Watch watchers;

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

    void add(LastingModifier modifier) {
        int last = modifiers.size() - 1;
        if (last < 0 || LastingModifier.OLDEST_FIRST.compare(modifiers.get(last), modifier) < 0) {
            modifiers.add(modifier);
        } else {
            modifiers.add(~Collections.binarySearch(modifiers, modifier, LastingModifier.OLDEST_FIRST), modifier);
        }
        if (totals == null && modifiers.size() > Totals.FROM) {
            totals = new Totals(modifiers);
        }
    }

    @SuppressWarnings("ReferenceEquality")
    void remove(LastingModifier modifier) {
        int last = modifiers.size() - 1;
        modifiers.remove(
                modifiers.get(last) == modifier
                        ? last
                        : Collections.binarySearch(modifiers, modifier, LastingModifier.OLDEST_FIRST));
        if (last < Totals.FROM / 2) {
            totals = null;
        }
    }

    Watch watchers() {
        if (watchers == null) {
            watchers = new Watch();
        }
        return watchers;
    }

    boolean isWatched() {
        return watchers != null && watchers.hasWatchers();
    }

    boolean hasDependents() {
        return isWatched() || (slot != null && !slot.bounds.isEmpty());
    }

    /** The magnitudes whose reads take in that channel. */
    void forEachReader(int channel, Consumer<Node> action) {
        if (watchers != null) {
            watchers.forEach(read -> read.detail() >= channel, action);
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
