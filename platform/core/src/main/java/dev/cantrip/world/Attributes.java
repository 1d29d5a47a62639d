package dev.cantrip.world;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.attribute.AttributeOptions;
import dev.cantrip.attribute.Capture;
import dev.cantrip.attribute.Formula;
import dev.cantrip.attribute.Op;
import dev.cantrip.attribute.Term;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Internal;
import dev.cantrip.error.Numbers;
import dev.cantrip.tag.TagHolder;
import dev.cantrip.tag.Tagged;
import dev.cantrip.trace.Step;
import dev.cantrip.trace.Trace;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One entity's attribute values, and the ways in for subsystems: executed changes, and reads as a calculation makes
 * them. Games read and write through {@link Entity}.
 */
@Internal
public final class Attributes {
    private static final Cell[] NO_CELLS = {};

    final Entity entity;
    Layout layout;
    /** Base and current, side by side for each slot. */
    double[] values;
    /** How many attached modifiers have a {@code when}. */
    int conditional;
    /** While spawning, bounds hold only current values: a later effect may yet make room for the base. */
    boolean spawning;
    /** What a destroyed entity's modifiers came to. */
    Map<Attribute, Capture> frozen = Map.of();

    private @Nullable Cell[] cells = NO_CELLS;
    private Map<Attribute, Cell> dormant = Map.of();
    private @Nullable Watch watchers;

    Attributes(Entity entity, Layout layout, double[] values) {
        this.entity = entity;
        this.layout = layout;
        this.values = values;
    }

    /** The full name of an attribute that the entity has; otherwise a mistake. */
    public Attribute resolve(Attribute attribute) {
        return slot(attribute).attribute;
    }

    /** Throws unless the entity has the attribute, and a lasting modifier may be put on it. */
    public void checkLasting(Attribute attribute) {
        Slot slot = slot(attribute);
        if (slot.options.isMeta()) {
            throw new CantripException(
                    label(slot.attribute) + " is a meta attribute, which takes no lasting modifier.");
        }
    }

    public AttributeOptions options(Attribute attribute) {
        return slot(attribute).options;
    }

    /** Its lower bound now, or negative infinity. */
    public double min(Attribute attribute) {
        return min(slot(attribute));
    }

    /** Its upper bound now, or infinity. */
    public double max(Attribute attribute) {
        return max(slot(attribute));
    }

    /** {@code goblin.Health}, with the set's name where the short one would not do. */
    public String label(Attribute attribute) {
        return entity.name() + "."
                + (layout.find(Attribute.of(attribute.shortName())) == null ? attribute.name() : attribute.shortName());
    }

    /**
     * A calculation's read: recomputed from base and modifiers, and bounded, but with no hook.
     *
     * @param upTo the last channel, or {@link Read#BASE}
     * @param other whom {@code against} is tested on
     */
    public double read(Attribute attribute, int upTo, TagHolder other, List<Term> scoped) {
        Slot slot = slot(attribute);
        if (upTo == Read.BASE) {
            return Formula.bound(base(slot), slot.lowest, slot.highest);
        }
        if (!frozen.isEmpty()) {
            return capture(attribute).read(entity.world().formula, upTo, other, scoped);
        }
        recomputation().demand(this, slot, upTo);
        if (scoped.isEmpty() && !isModified(slot)) {
            return bound(slot, base(slot));
        }
        Formula formula = formula(slot, upTo, other);
        Capture.add(scoped, formula, upTo, other);
        return bound(slot, formula.result());
    }

    /** The same with every channel and nothing scoped, outside any recomputation. Most reads are. */
    public double read(Attribute attribute, TagHolder other) {
        Slot slot = slot(attribute);
        return isModified(slot) || !entity.exists()
                ? read(attribute, Formula.LAST_CHANNEL, other, List.of())
                : bound(slot, base(slot));
    }

    private boolean isModified(Slot slot) {
        Cell cell = cellIfAny(slot);
        return cell != null && !cell.modifiers.isEmpty();
    }

    /** The attribute as it stands, for a later read. */
    public Capture capture(Attribute attribute) {
        Slot slot = slot(attribute);
        Capture last = frozen.get(slot.attribute);
        if (last != null) {
            return last;
        }
        Cell cell = cellIfAny(slot);
        List<Term> terms = cell == null || cell.modifiers.isEmpty()
                ? List.of()
                : cell.modifiers.stream()
                        .filter(LastingModifier::counts)
                        .map(each -> new Term(
                                each.shape.op(),
                                each.shape.channel(),
                                each.scaled,
                                each.shape.against(),
                                each.shape.from()))
                        .toList();
        return new Capture(slot.attribute, base(slot), min(slot), max(slot), slot.options.isMostNegative(), terms);
    }

    /** One executed change, through every hook. It must be made inside a call, and is dropped on a destroyed entity. */
    public void execute(Attribute attribute, Op op, double magnitude, Entity source, String effect, Tagged tags) {
        if (entity.exists()) {
            BaseChanges.execute(this, slot(attribute), op, magnitude, source, effect, tags);
        }
    }

    /** Has the magnitudes that read this param of an active effect recomputed, at {@link World#settle}. */
    public void paramChanged(long effect, String name) {
        invalidate(read -> read.kind() == Read.Kind.PARAM
                && read.detail() == effect
                && read.key().equals(name));
    }

    /** Has the magnitudes that read any param of an active effect recomputed, at {@link World#settle}. */
    public void paramsChanged(long effect) {
        invalidate(read -> read.kind() == Read.Kind.PARAM && read.detail() == effect);
    }

    void invalidate(Predicate<Read> which) {
        if (isWatched()) {
            Objects.requireNonNull(watchers).forEach(which, recomputation()::root);
        }
    }

    /** Does any magnitude follow its tags, its sets or its effects' params? */
    public boolean isWatched() {
        return watchers != null && watchers.hasWatchers();
    }

    Slot slot(Attribute attribute) {
        Slot slot = layout.find(attribute);
        if (slot == null) {
            throw layout.missing(entity.name(), attribute);
        }
        return slot;
    }

    double base(Slot slot) {
        return values[2 * slot.index];
    }

    double current(Slot slot) {
        return values[2 * slot.index + 1];
    }

    void setBase(Slot slot, double value) {
        values[2 * slot.index] = value + 0.0;
    }

    void setCurrent(Slot slot, double value) {
        values[2 * slot.index + 1] = value + 0.0;
    }

    double min(Slot slot) {
        return slot.min == null ? slot.lowest : current(slot.min);
    }

    double max(Slot slot) {
        return slot.max == null ? slot.highest : current(slot.max);
    }

    double bound(Slot slot, double value) {
        return Formula.bound(value, min(slot), max(slot));
    }

    /** Bounds a value, and says so in the explanation if that changes it. */
    double boundAloud(Slot slot, double value) {
        double bounded = bound(slot, value);
        if (bounded != value && entity.world().trace().isRecording()) {
            explainBound(slot, value, bounded);
        }
        return bounded;
    }

    private void explainBound(Slot slot, double value, double bounded) {
        String change = label(slot.attribute) + " " + Numbers.change(value, bounded);
        entity.world().trace().add(Step.Kind.BOUND, describeBound(slot, bounded), "", change);
    }

    /** {@code min 0}, or {@code max MaxHealth}: the bound that holds a value there. */
    String describeBound(Slot slot, double bounded) {
        boolean low = bounded == min(slot);
        Slot named = low ? slot.min : slot.max;
        return (low ? "min " : "max ") + (named == null ? Numbers.format(bounded) : named.name());
    }

    boolean isBaseOutOfBounds(Slot slot) {
        return !spawning && bound(slot, base(slot)) != base(slot);
    }

    void boundBase(Slot slot) {
        setBase(slot, boundAloud(slot, base(slot)));
    }

    /** The base with the modifiers that count. */
    Formula formula(Slot slot, int upTo, @Nullable TagHolder other) {
        Formula formula = entity.world().formula;
        formula.start(base(slot), slot.options.isMostNegative());
        Cell cell = cellIfAny(slot);
        if (cell == null) {
            return formula;
        }
        if (cell.totals == null || slot.options.isMostNegative() || !cell.totals.addTo(formula, upTo, other)) {
            for (int i = 0; i < cell.modifiers.size(); i++) {
                cell.modifiers.get(i).addTo(formula, upTo, other);
            }
        }
        return formula;
    }

    /** Recomputes, stores and returns the current value. */
    double recompute(Slot slot, boolean hooks) {
        double value =
                isModified(slot) ? formula(slot, Formula.LAST_CHANNEL, null).result() : base(slot);
        if (hooks && !slot.plain && Double.isFinite(value)) {
            value = Hooks.preChange(entity, slot, current(slot), value);
        }
        // A base that is out of bounds is about to be moved, and the explanation says so then.
        value = isBaseOutOfBounds(slot) ? bound(slot, value) : boundAloud(slot, value);
        if (Double.isFinite(value)) {
            setCurrent(slot, value);
        } else {
            entity.world()
                    .calls()
                    .fail(new CantripException("The modifiers of " + label(slot.attribute) + " come to "
                            + Numbers.format(value) + ", so it keeps its last value."));
        }
        return current(slot);
    }

    void traceCurrent(Cell cell, double from, double to) {
        Trace trace = entity.world().trace();
        if (trace.isRecording() && !cell.modifiers.isEmpty()) {
            trace.add(Step.Kind.CHANGE, label(cell.attribute), "", Numbers.change(from, to) + " with its modifiers");
        }
    }

    Recomputation recomputation() {
        return entity.world().recomputation;
    }

    @Nullable
    Cell cellIfAny(Slot slot) {
        return cells.length == 0 ? null : cells[slot.index];
    }

    Cell cell(Slot slot) {
        if (cells.length == 0) {
            cells = new Cell[layout.slots.size()];
        }
        Cell cell = cells[slot.index];
        if (cell == null) {
            cell = new Cell(this, slot.attribute, slot);
            cells[slot.index] = cell;
        }
        return cell;
    }

    Cell cell(Attribute fullName) {
        Slot slot = layout.find(fullName);
        if (slot != null) {
            return cell(slot);
        }
        dormant = dormant.isEmpty() ? new HashMap<>() : dormant;
        return dormant.computeIfAbsent(fullName, name -> new Cell(this, name, null));
    }

    /** Those in use by slot, then the dormant. */
    List<Cell> cells() {
        return Stream.concat(Arrays.stream(cells).filter(Objects::nonNull), dormant.values().stream())
                .toList();
    }

    Watch watchers(Read read) {
        if (read.kind() == Read.Kind.ATTRIBUTE) {
            return cell((Attribute) read.key()).watchers();
        }
        if (watchers == null) {
            watchers = new Watch();
        }
        return watchers;
    }

    /** Moves to another layout. Cells go with their attribute, or lie dormant. */
    void rearrange(Layout next, double[] nextValues) {
        List<Cell> all = cells();
        layout = next;
        values = nextValues;
        cells = all.isEmpty() ? NO_CELLS : new Cell[next.slots.size()];
        dormant = new HashMap<>();
        for (Cell cell : all) {
            cell.slot = next.find(cell.attribute);
            if (cell.slot == null) {
                dormant.put(cell.attribute, cell);
            } else {
                cells[cell.slot.index] = cell;
            }
        }
    }

    /** Keeps what its modifiers come to, for reads after they are gone. */
    void freeze() {
        Map<Attribute, Capture> last = new LinkedHashMap<>();
        cells().stream()
                .filter(cell -> cell.slot != null && cell.modifiers.stream().anyMatch(LastingModifier::counts))
                .forEach(cell -> last.put(cell.attribute, capture(cell.attribute)));
        frozen = last;
    }
}
