package dev.cantrip.world.values;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.attribute.AttributeOptions;
import dev.cantrip.attribute.Op;
import dev.cantrip.attribute.formula.Capture;
import dev.cantrip.attribute.formula.Formula;
import dev.cantrip.attribute.formula.Term;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Numbers;
import dev.cantrip.tag.TagHolder;
import dev.cantrip.tag.Tagged;
import dev.cantrip.tag.index.TagWatch;
import dev.cantrip.trace.Step;
import dev.cantrip.trace.Trace;
import dev.cantrip.world.Entity;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One entity's attribute values, and the ways in for subsystems: executed changes, and reads as a calculation makes
 * them. Games read and write through {@link Entity}.
 */
public final class Attributes extends Values {
    private static final Cell[] NO_CELLS = {};

    /** What most entities never need, kept apart so that they do not pay for it. */
    private static final class Extras {
        @Nullable
        TagWatch<LastingModifier> conditional;

        @Nullable
        Map<Object, ReaderRing> watchers;

        /** The cells of attributes that it does not have now. */
        Map<Attribute, Cell> dormant = Map.of();

        Map<Attribute, Capture> frozen = Map.of();

        @Nullable
        List<Attribute> sent;
    }

    public final Entity entity;

    /** While spawning, bounds hold only current values: a later effect may yet make room for the base. */
    boolean spawning;

    /** True for the whole of its spawn, which goes on after {@link #spawning} to start its machines. */
    public boolean inSpawn;

    /** That of the innermost hit on it that is in progress. */
    @Nullable
    Tally tally;

    /** A slot with a cell is split, and its cell is at its {@link #rank}. Empty until there is a cell. */
    @Nullable
    Cell[] cells = NO_CELLS;

    private @Nullable Extras extras;

    /** The values must not be used again. */
    public Attributes(Entity entity, Values values) {
        super(values);
        this.entity = entity;
    }

    private Extras extras() {
        if (extras == null) {
            extras = new Extras();
        }
        return extras;
    }

    /** On a client, the attributes that the server sends, if that is not all of them. */
    public @Nullable List<Attribute> sent() {
        return extras == null ? null : extras.sent;
    }

    public void setSent(List<Attribute> sent) {
        extras().sent = sent;
    }

    /** What a destroyed entity's modifiers came to. */
    public Map<Attribute, Capture> frozen() {
        return extras == null ? Map.of() : extras.frozen;
    }

    public void setFrozen(Map<Attribute, Capture> modified) {
        if (extras != null || !modified.isEmpty()) {
            extras().frozen = modified;
        }
    }

    /** The full name of an attribute that the entity has; otherwise a mistake. */
    public Attribute resolve(Attribute attribute) {
        return slot(attribute).attribute;
    }

    /** Those that its sets declare. Unlike the entity's own list, on a client this has those that are not sent. */
    public List<Attribute> declared() {
        return layout.names;
    }

    public boolean declares(Attribute attribute) {
        return layout.has(attribute);
    }

    public boolean isSent(Attribute attribute) {
        List<Attribute> sent = sent();
        return sent == null || sent.stream().anyMatch(attribute::overlaps);
    }

    /** For a read that is shown to a user or a script: on a client, a value that is not sent is a mistake. */
    public Slot knownSlot(Attribute attribute) {
        Slot slot = slot(attribute);
        List<Attribute> sent = sent();
        if (sent != null) {
            checkSent(sent, slot);
        }
        return slot;
    }

    private void checkSent(List<Attribute> known, Slot slot) {
        if (!known.contains(slot.attribute)) {
            throw new CantripException("The server does not send " + label(slot.attribute) + " to this client.");
        }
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
            return Formula.bound(round(slot, base(slot)), slot.lowest, slot.highest);
        }
        if (!frozen().isEmpty()) {
            return Captures.take(this, attribute).read(entity.world().recomputation().formula, upTo, other, scoped);
        }
        recomputation().demand(this, slot, upTo);
        return bound(
                slot,
                scoped.isEmpty()
                        ? withModifiers(slot, upTo, other)
                        : formula(slot, upTo, other, scoped).result());
    }

    /** The same through every channel, with no scoped modifiers. Most reads are like this. */
    public double readLive(Attribute attribute, TagHolder other) {
        Slot slot = slot(attribute);
        if (!entity.exists()) {
            return read(attribute, Formula.LAST_CHANNEL, other, List.of());
        }
        Cell cell = cellIfAny(slot);
        if (cell != null && cell.isModified()) {
            recomputation().demand(this, slot, Formula.LAST_CHANNEL);
        }
        return bound(slot, withModifiers(slot, Formula.LAST_CHANNEL, other));
    }

    private double withModifiers(Slot slot, int upTo, @Nullable TagHolder other) {
        Cell cell = cellIfAny(slot);
        if (cell == null || !cell.isModified()) {
            return base(slot);
        }
        double sum = slot.options.isMostNegative() ? Double.NaN : cell.sumOnto(base(slot));
        return Double.isNaN(sum) ? formula(slot, upTo, other).result() : sum;
    }

    /** One executed change, through every hook. It must be made inside a call, and is dropped on a destroyed entity. */
    public void execute(Attribute attribute, Op op, double magnitude, Entity source, String effect, Tagged tags) {
        if (entity.exists()) {
            BaseChanges.execute(this, slot(attribute), op, magnitude, source, effect, tags);
        }
    }

    /** The same for the innermost hit in progress, whose target this is. */
    public void executeInHit(Attribute attribute, Op op, double magnitude, Entity source, String effect, Tagged tags) {
        if (entity.exists()) {
            Slot slot = slot(attribute);
            Objects.requireNonNull(tally)
                    .asked(slot, BaseChanges.execute(this, slot, op, magnitude, source, effect, tags));
        }
    }

    /** The magnitudes that follow its tags, its sets or its effects' params, by {@link Read#subject}. */
    Map<Object, ReaderRing> watchers() {
        return extras == null || extras.watchers == null ? Map.of() : extras.watchers;
    }

    /** Does any magnitude follow its tags, its sets or its effects' params? */
    public boolean isWatched() {
        return extras != null && extras.watchers != null && !extras.watchers.isEmpty();
    }

    /** The attached modifiers that have a {@code when}. Null until there is one. */
    public @Nullable TagWatch<LastingModifier> conditional() {
        return extras == null ? null : extras.conditional;
    }

    void addConditional(LastingModifier modifier) {
        Extras own = extras();
        if (own.conditional == null) {
            own.conditional = new TagWatch<>(
                    entity.world().registry().tags(),
                    each -> Objects.requireNonNull(each.form.when()),
                    LastingModifier.OLDEST_FIRST);
        }
        own.conditional.add(modifier);
    }

    public boolean hasConditional() {
        TagWatch<LastingModifier> conditional = conditional();
        return conditional != null && !conditional.isEmpty();
    }

    void removeConditional(LastingModifier modifier) {
        TagWatch<LastingModifier> conditional = conditional();
        if (conditional != null) {
            conditional.remove(modifier);
        }
    }

    public Slot slot(Attribute attribute) {
        Slot slot = layout.find(attribute);
        if (slot == null) {
            throw missing(attribute);
        }
        return slot;
    }

    private CantripException missing(Attribute attribute) {
        return entity.world().registry().explained(layout.missing(entity.name(), attribute));
    }

    public void setBase(Slot slot, double value) {
        putBase(slot, value);
        entity.world().valuesChanged(entity);
    }

    /** As {@link #setBase}, for a change that belongs in the attribute's history. See {@link Trace.Listener#baseChanged}. */
    void changeBase(Slot slot, double value, String how) {
        Trace trace = entity.world().trace();
        if (trace.isOn() && !spawning && !slot.options.isMeta() && value != base(slot)) {
            trace.baseChanged(entity.name(), slot.attribute.name(), base(slot), value, how);
        }
        setBase(slot, value);
    }

    public void setCurrent(Slot slot, double value) {
        noteForHits(slot, value);
        putCurrent(slot, value);
        entity.world().valuesChanged(entity);
    }

    /** Sets the base of an attribute whose current value is the same. */
    public void setBoth(Slot slot, double value) {
        noteForHits(slot, value);
        putBoth(slot, value);
        entity.world().valuesChanged(entity);
    }

    private void noteForHits(Slot slot, double value) {
        if (tally != null) {
            tally.moved(slot, current(slot), value);
        }
    }

    double min(Slot slot) {
        return slot.min == null ? slot.lowest : current(slot.min);
    }

    double max(Slot slot) {
        return slot.max == null ? slot.highest : current(slot.max);
    }

    /** What a value is just before its bounds apply. */
    public double round(Slot slot, double value) {
        return slot.rounding == null ? value : Formula.round(slot.rounding, value, base(slot), min(slot), max(slot));
    }

    /** Rounds a value, if the attribute asks for that, and then holds it to its bounds. */
    public double bound(Slot slot, double value) {
        return slot.isFree ? value : Formula.bound(round(slot, value), min(slot), max(slot));
    }

    /** As {@link #bound}, and says so in the explanation if that changes it. */
    double boundAloud(Slot slot, double value) {
        double bounded = bound(slot, value);
        if (bounded != value && entity.world().trace().isRecording()) {
            BoundSteps.record(this, slot, value, bounded);
        }
        return bounded;
    }

    /** A new base as it is stored. While spawning it is only rounded. */
    double fitBase(Slot slot, double value) {
        if (!spawning) {
            return boundAloud(slot, value);
        }
        double whole = round(slot, value);
        if (whole != value && entity.world().trace().isRecording()) {
            BoundSteps.record(this, slot, value, whole);
        }
        return whole;
    }

    public boolean isBaseOutOfBounds(Slot slot) {
        return !spawning && bound(slot, base(slot)) != base(slot);
    }

    void boundBase(Slot slot) {
        changeBase(slot, boundAloud(slot, base(slot)), "held to its bounds");
    }

    /** The base with the modifiers that count. */
    public Formula formula(Slot slot, int upTo, @Nullable TagHolder other) {
        return formula(slot, upTo, other, List.of());
    }

    private Formula formula(Slot slot, int upTo, @Nullable TagHolder other, List<Term> scoped) {
        Formula formula = entity.world().recomputation().formula;
        formula.start(base(slot), slot.options.isMostNegative());
        Cell cell = cellIfAny(slot);
        if (cell == null) {
            Capture.add(scoped, formula, upTo, other);
        } else {
            cell.addTo(formula, upTo, other, scoped);
        }
        return formula;
    }

    /** Recomputes, stores and returns the current value. */
    double recompute(Slot slot, boolean hooks) {
        double value = withModifiers(slot, Formula.LAST_CHANNEL, null);
        if (hooks && slot.hookedBefore && Double.isFinite(value)) {
            value = Hooks.preChange(entity, slot, current(slot), value);
        }
        // A base that is out of bounds is about to be moved, and the explanation says so then.
        value = isBaseOutOfBounds(slot) ? bound(slot, value) : boundAloud(slot, value);
        if (Double.isFinite(value)) {
            setCurrent(slot, value);
        } else {
            reportOverflow(slot, value);
        }
        return current(slot);
    }

    private void reportOverflow(Slot slot, double value) {
        entity.world()
                .callStack()
                .fail(new CantripException("The modifiers of " + label(slot.attribute) + " come to "
                        + Numbers.format(value) + ", so it keeps its last value."));
    }

    void traceCurrent(Cell cell, double from, double to) {
        Trace trace = entity.world().trace();
        if (trace.isRecording() && cell.isModified()) {
            trace.add(Step.Kind.CHANGE, label(cell.attribute), "", Numbers.change(from, to) + " with its modifiers");
        }
    }

    public Recomputation recomputation() {
        return entity.world().recomputation();
    }

    @Nullable
    public Cell cellIfAny(Slot slot) {
        return isSplit(slot.index) && cells.length > 0 ? cells[rank(slot.index)] : null;
    }

    public Cell cell(Slot slot) {
        Cell cell = cellIfAny(slot);
        return cell != null ? cell : put(new Cell(this, slot.attribute, slot), slot);
    }

    private Cell put(Cell cell, Slot slot) {
        if (!isSplit(slot.index)) {
            split(slot);
        }
        if (cells.length == 0) {
            cells = new Cell[splitCount()];
        }
        cells[rank(slot.index)] = cell;
        return cell;
    }

    @Override
    void split(Slot slot) {
        super.split(slot);
        if (cells.length > 0) {
            int rank = rank(slot.index);
            cells = Arrays.copyOf(cells, cells.length + 1);
            System.arraycopy(cells, rank, cells, rank + 1, cells.length - 1 - rank);
            cells[rank] = null;
        }
    }

    Cell cell(Attribute fullName) {
        Slot slot = layout.find(fullName);
        if (slot != null) {
            return cell(slot);
        }
        return dormant().computeIfAbsent(fullName, name -> new Cell(this, name, null));
    }

    private Map<Attribute, Cell> dormant() {
        Extras own = extras();
        own.dormant = own.dormant.isEmpty() ? new HashMap<>() : own.dormant;
        return own.dormant;
    }

    /** Those in use by slot, then the dormant. */
    List<Cell> cells() {
        return Stream.concat(
                        Arrays.stream(cells).filter(Objects::nonNull),
                        extras == null ? Stream.empty() : extras.dormant.values().stream())
                .toList();
    }

    ReaderRing watchers(Read read) {
        if (read.kind() == Read.Kind.ATTRIBUTE) {
            return cell((Attribute) read.key()).watchers((int) read.detail());
        }
        if (read.key() instanceof Read.Followed state) {
            return state.readers(entity.world());
        }
        Extras own = extras();
        if (own.watchers == null) {
            own.watchers = new HashMap<>(4);
        }
        return ReaderRing.ringIn(own.watchers, read.subject());
    }

    /** Moves to another layout. Cells go with their attribute, or lie dormant. */
    void rearrange(Values next) {
        List<Cell> all = cells();
        takeOver(next);
        if (tally != null) {
            tally.keepOnly(layout);
        }
        cells = NO_CELLS;
        if (extras != null) {
            extras.dormant = Map.of();
        }
        for (Cell cell : all) {
            cell.slot = layout.find(cell.attribute);
            if (cell.slot == null) {
                dormant().put(cell.attribute, cell);
            } else {
                put(cell, cell.slot);
            }
        }
        entity.world().layoutChanged(entity);
    }
}
