package dev.cantrip.effect;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.world.Definition;
import dev.cantrip.world.Kind;
import java.util.List;

/** What the builders of calculations and executions share: which reads are snapshots. */
public abstract class CodeBuilder<B extends CodeBuilder<B>> extends Definition.Builder<B> {
    Snapshots snapshots = Snapshots.NONE;

    CodeBuilder(Kind<?> kind, String name) {
        super(kind, name);
    }

    /** Takes the place and the snapshots of a rule that is being wrapped. */
    final B like(Definition inner, Snapshots named) {
        snapshots = named;
        return at(inner.origin());
    }

    /** Reads these of the source as they stood when the spec was made. */
    public final B snapshotSource(Attribute... attributes) {
        snapshots = snapshots.with(new Snapshots(List.of(attributes), List.of()));
        return self();
    }

    /** Reads these of the target as they stood at application, before the effect's own modifiers. */
    public final B snapshotTarget(Attribute... attributes) {
        snapshots = snapshots.with(new Snapshots(List.of(), List.of(attributes)));
        return self();
    }
}
