package dev.cantrip.effect;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.tag.TagSet;
import dev.cantrip.world.Outcome;
import dev.cantrip.world.Reason;
import dev.cantrip.world.values.Measure;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** What became of an application. */
public final class Applied extends Outcome {
    final @Nullable Measure measures;

    private final Plan plan;
    private final @Nullable ActiveEffect active;
    private final TagSet tags;
    private final @Nullable BooleanSupplier canceller;

    /** For one that made no hit, and left no instance. */
    Applied(Plan plan, boolean ok, List<Reason> reasons, @Nullable BooleanSupplier canceller) {
        super(ok, reasons);
        this.plan = plan;
        this.active = null;
        this.tags = plan.tags;
        this.measures = null;
        this.canceller = canceller;
    }

    Applied(Plan plan, @Nullable ActiveEffect active, TagSet tags, @Nullable Measure measures) {
        super(true, List.of());
        this.plan = plan;
        this.active = active;
        this.tags = tags;
        this.measures = measures;
        this.canceller = null;
    }

    /** The instance that a lasting effect added or stacked onto. */
    public Optional<ActiveEffect> active() {
        return Optional.ofNullable(active);
    }

    /** The effect's own tags, the application's, and those that its executions added. */
    public TagSet tags() {
        return tags;
    }

    /**
     * What its hit's own modifiers and outputs asked of the target's attribute, after {@code preExecute} and before
     * {@code preBaseChange} and bounds. 0 if it made no hit.
     */
    public double amount(Attribute attribute) {
        return Measure.find(measures, attribute, plan.registry).amount();
    }

    /** How far the target's current value moved during its hit, with what hooks and nested hits did. 0 if it made no hit. */
    public double change(Attribute attribute) {
        return Measure.find(measures, attribute, plan.registry).change();
    }

    @Override
    public boolean cancel() {
        return canceller != null && canceller.getAsBoolean();
    }
}
