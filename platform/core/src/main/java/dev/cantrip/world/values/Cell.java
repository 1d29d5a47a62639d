package dev.cantrip.world.values;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.attribute.Op;
import dev.cantrip.attribute.formula.Capture;
import dev.cantrip.attribute.formula.Formula;
import dev.cantrip.attribute.formula.Term;
import dev.cantrip.attribute.formula.Totals;
import dev.cantrip.tag.TagHolder;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What an attribute needs once it has modifiers or is followed. Most attributes never get one. */
public final class Cell extends Node {
    /** What a cell with only a few modifiers does not need, kept apart so that it does not pay for it. */
    private static final class Extras {
        /** The magnitudes that read it, by the last channel that they read, from {@link Read#BASE} up. */
        @Nullable
        ReaderRing @Nullable [] watchers;

        @Nullable
        Totals totals;

        @Nullable
        List<Term> knownTerms;
    }

    final Attributes owner;
    final Attribute attribute;
    /** The ends of a list that is linked through its modifiers, so that any of them leaves it at once. */
    @Nullable
    LastingModifier oldest;

    private @Nullable LastingModifier newest;
    private int count;

    private @Nullable Extras extras;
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

    private Extras extras() {
        if (extras == null) {
            extras = new Extras();
        }
        return extras;
    }

    /** Kept only while it has many modifiers. */
    @Nullable
    Totals totals() {
        return extras == null ? null : extras.totals;
    }

    /** What {@link #terms} last gave, unless a modifier has changed since. */
    @Nullable
    List<Term> knownTerms() {
        return extras == null ? null : extras.knownTerms;
    }

    void forgetTerms() {
        if (extras != null) {
            extras.knownTerms = null;
        }
    }

    private @Nullable ReaderRing @Nullable [] rings() {
        return extras == null ? null : extras.watchers;
    }

    public boolean isModified() {
        return oldest != null;
    }

    /** Oldest first. */
    List<LastingModifier> modifiers() {
        List<LastingModifier> all = new ArrayList<>(count);
        for (LastingModifier each = oldest; each != null; each = each.newer) {
            all.add(each);
        }
        return all;
    }

    /** The modifier must not count yet. It is nearly always the newest. */
    void add(LastingModifier modifier) {
        LastingModifier older = newest;
        LastingModifier newer = null;
        while (older != null && older.isNewerThan(modifier)) {
            newer = older;
            older = older.older;
        }
        link(older, modifier);
        link(modifier, newer);
        if (++count > Totals.FEW && totals() == null) {
            extras().totals = new Totals();
            modifiers().forEach(LastingModifier::joinTotals);
        }
    }

    private void link(@Nullable LastingModifier older, @Nullable LastingModifier newer) {
        if (older == null) {
            oldest = newer;
        } else {
            older.newer = newer;
        }
        if (newer == null) {
            newest = older;
        } else {
            newer.older = older;
        }
    }

    /** The modifier must have stopped counting. */
    void remove(LastingModifier modifier) {
        link(modifier.older, modifier.newer);
        modifier.older = null;
        modifier.newer = null;
        if (--count < Totals.FEW / 2 && extras != null) {
            extras.totals = null;
        }
    }

    /**
     * What a {@link Formula} would make of that base, to the bit, if a few modifiers only add and subtract in the first channel,
     * as most do. Otherwise NaN.
     */
    double sumOnto(double base) {
        double added = 0;
        double subtracted = 0;
        for (LastingModifier each = oldest; each != null; each = each.newer) {
            Op op = each.form.op();
            if (totals() != null
                    || (op != Op.ADD && op != Op.SUBTRACT)
                    || each.form.channel() != 0
                    || each.form.against() != null) {
                return Double.NaN;
            } else if (each.counts() && op == Op.ADD) {
                added += each.scaled();
            } else if (each.counts()) {
                subtracted += each.scaled();
            }
        }
        return base + added - subtracted + 0.0;
    }

    /** Gives a formula what counts in a read. With no other party, a modifier with {@code against} does not. */
    void addTo(Formula formula, int upTo, @Nullable TagHolder other, List<Term> scoped) {
        Totals totals = totals();
        if (totals != null) {
            addTotals(totals, formula, upTo, other, scoped);
            return;
        }
        for (LastingModifier each = oldest; each != null; each = each.newer) {
            each.addTo(formula, upTo, other);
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

    /** The modifiers that count, as they stand. It is the same list until one of them changes. */
    List<Term> terms() {
        Extras own = extras();
        if (own.knownTerms == null) {
            List<Term> terms = new ArrayList<>(count);
            for (LastingModifier each = oldest; each != null; each = each.newer) {
                if (each.counts()) {
                    terms.add(each.term());
                }
            }
            own.knownTerms = List.copyOf(terms);
        }
        return own.knownTerms;
    }

    /** The ring of those that read it up to that channel. */
    ReaderRing watchers(int upTo) {
        Extras own = extras();
        if (own.watchers == null) {
            own.watchers = new ReaderRing[Formula.LAST_CHANNEL - Read.BASE + 1];
        }
        ReaderRing ring = own.watchers[upTo - Read.BASE];
        if (ring == null) {
            ring = new ReaderRing();
            own.watchers[upTo - Read.BASE] = ring;
        }
        return ring;
    }

    boolean isWatched() {
        return extras != null && extras.watchers != null && isAnyWatched(extras.watchers);
    }

    private static boolean isAnyWatched(@Nullable ReaderRing[] rings) {
        for (ReaderRing ring : rings) {
            if (ring != null && ring.hasWatchers()) {
                return true;
            }
        }
        return false;
    }

    boolean hasDependents() {
        return isWatched() || (slot != null && slot.boundsOthers);
    }

    /** The magnitudes whose reads take in that channel. */
    void forEachReader(int channel, Consumer<Node> action) {
        var watchers = rings();
        for (int i = channel - Read.BASE; watchers != null && i < watchers.length; i++) {
            ReaderRing ring = watchers[i];
            if (ring != null) {
                ring.forEach(read -> true, action);
            }
        }
    }

    /** The magnitudes that read its base alone. */
    void forEachBaseReader(Consumer<Node> action) {
        var watchers = rings();
        ReaderRing ring = watchers == null ? null : watchers[0];
        if (ring != null) {
            ring.forEach(read -> true, action);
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
