package dev.cantrip.world.values;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.attribute.Curve;
import dev.cantrip.attribute.Op;
import dev.cantrip.attribute.formula.Formula;
import dev.cantrip.attribute.formula.Term;
import dev.cantrip.attribute.formula.Totals;
import dev.cantrip.error.CantripException;
import dev.cantrip.tag.TagHolder;
import dev.cantrip.tag.TagQuery;
import dev.cantrip.world.Entity;
import dev.cantrip.world.World;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A modifier that counts in an attribute's current value for as long as it is attached. The subsystem that owns it says
 * how its magnitude is computed; the world decides when. Changes to it take effect at {@link World#settle}.
 */
public abstract class LastingModifier extends Node {
    /**
     * What a modifier does, whatever its magnitude.
     *
     * @param from the effect that it belongs to
     * @param position its place among that effect's modifiers
     * @param curves those that its magnitude reads, for an explanation to name
     */
    public record Form(
            String from,
            int position,
            Op op,
            int channel,
            @Nullable TagQuery when,
            @Nullable TagQuery against,
            List<Curve> curves) {}

    static final Comparator<LastingModifier> OLDEST_FIRST =
            Comparator.comparingLong(LastingModifier::age).thenComparingInt(each -> each.form.position);

    private static final ReaderRing[] NO_WATCHES = {};

    public final Form form;

    final Cell cell;
    /** NaN until it is first computed. */
    public double magnitude = Double.NaN;

    /** Its neighbours among its cell's modifiers. */
    @Nullable
    LastingModifier older;

    @Nullable
    LastingModifier newer;

    public boolean whenHolds;
    public boolean failing;
    /** It may still be among the stale values, named by a sibling that left just before it. */
    boolean detached;

    private boolean given;
    private int stacks = 1;
    private ReaderRing[] watches = NO_WATCHES;

    /** If the entity lacks the attribute, it lies dormant, and the name must be the full one. */
    protected LastingModifier(Entity owner, Attribute attribute, Form form) {
        this.form = form;
        this.cell = owner.attributes().cell(attribute);
        this.whenHolds = form.when == null || form.when.matches(owner.tagCounts());
    }

    /** Attaches it, withdrawn. A subclass does this once it can tell its {@link #age}. */
    protected final void attach() {
        cell.add(this);
        if (form.when != null) {
            cell.owner.addConditional(this);
        }
    }

    /** That of its owner. */
    protected abstract long age();

    /** Computes the magnitude, noting what it read. A failure is a {@link CantripException}. */
    protected abstract double compute(Set<Read> reads);

    /** Why its owner has withdrawn it, for explanations. */
    protected abstract String whyWithdrawn();

    public final Attribute attribute() {
        return cell.attribute;
    }

    /** Its place among its effect's modifiers. */
    public final int position() {
        return form.position;
    }

    public final double magnitude() {
        return magnitude;
    }

    /** The magnitude, scaled for stacks. */
    final double scaled() {
        return form.op.scale(magnitude, stacks);
    }

    final boolean isNewerThan(LastingModifier other) {
        return age() != other.age() ? age() > other.age() : form.position > other.form.position;
    }

    /** Did its last recomputation fail? */
    public final boolean isFailing() {
        return failing;
    }

    /** Sets what it is worth and whether it is given, and has all that depends on that recomputed. */
    public final void update(double newMagnitude, int newStacks, boolean isGiven) {
        boolean counted = counts();
        restore(newMagnitude, newStacks, isGiven, failing);
        if (counted || counts()) {
            changed();
        }
    }

    /** Sets it as it once stood. Nothing is recomputed. */
    public final void restore(double oldMagnitude, int oldStacks, boolean wasGiven, boolean wasFailing) {
        beforeChange();
        stacks = oldStacks;
        given = wasGiven;
        failing = wasFailing;
        magnitude = oldMagnitude + 0.0;
        joinTotals();
    }

    /** Has its magnitude computed again. */
    public final void invalidate() {
        cell.owner.recomputation().root(this);
    }

    public final void detach() {
        detached = true;
        update(magnitude, stacks, false);
        unfollow();
        cell.remove(this);
        if (form.when != null) {
            cell.owner.removeConditional(this);
        }
    }

    /** What it follows, but for entities that are gone. */
    public final List<Read> reads() {
        if (watches.length == 0) {
            return List.of();
        }
        List<Read> reads = new ArrayList<>(watches.length);
        for (ReaderRing watch : watches) {
            if (Objects.requireNonNull(watch.read).entity().exists()) {
                reads.add(watch.read);
            }
        }
        return reads;
    }

    /** Replaces what it follows. */
    public final void follow(Collection<Read> reads) {
        unfollow();
        if (!reads.isEmpty()) {
            List<ReaderRing> joined = new ArrayList<>(reads.size());
            for (Read read : reads) {
                if (read.entity().exists()) {
                    joined.add(new ReaderRing(read.entity().attributes().watchers(read), this, read));
                }
            }
            watches = joined.toArray(NO_WATCHES);
        }
    }

    private void unfollow() {
        if (watches.length > 0) {
            for (ReaderRing watch : watches) {
                watch.leave();
            }
            watches = NO_WATCHES;
        }
    }

    /** Fails, naming the cycle, if what it follows depends on it. */
    public final void checkNoCycle() {
        if (watches.length > 0) {
            Cycles.check(this);
        }
    }

    final void setMagnitude(double value) {
        restore(value, stacks, given, failing);
    }

    public final void setWhenHolds(boolean holds) {
        beforeChange();
        whenHolds = holds;
        joinTotals();
    }

    private void beforeChange() {
        cell.forgetTerms();
        Totals totals = cell.totals();
        if (totals != null && counts()) {
            totals.remove(new Totals.Entry(term(), age(), form.position));
        }
    }

    final void joinTotals() {
        Totals totals = cell.totals();
        if (totals != null && counts()) {
            totals.add(new Totals.Entry(term(), age(), form.position));
        }
    }

    final Term term() {
        return new Term(form.op, form.channel, scaled(), form.against, form.from);
    }

    public final void changed() {
        if (!cell.owner.entity.exists()) {
            return;
        }
        Recomputation recomputation = cell.owner.recomputation();
        recomputation.root(cell);
        if (cell.isWatched()) {
            cell.forEachReader(form.channel, recomputation::root);
        }
    }

    /** Adds it to a formula if it counts there. With no other party, one with {@code against} does not. */
    final void addTo(Formula formula, int upTo, @Nullable TagHolder other) {
        if (counts()
                && form.channel <= upTo
                && (form.against == null || (other != null && form.against.matches(other)))) {
            formula.add(form.op, form.channel, scaled(), form.against);
        }
    }

    public final boolean isGiven() {
        return given;
    }

    public final int stacks() {
        return stacks;
    }

    /** In a read that matches its {@code against}, if it has one. */
    public final boolean counts() {
        return given && whenHolds && !Double.isNaN(magnitude);
    }

    @Override
    final void forEachDependent(Consumer<Node> action) {
        action.accept(cell);
        cell.forEachReader(form.channel, action);
    }
}
