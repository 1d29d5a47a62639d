package dev.cantrip.effect;

import dev.cantrip.error.Callbacks;
import dev.cantrip.world.Definition;
import dev.cantrip.world.Kind;
import dev.cantrip.world.References;
import java.util.function.BiConsumer;

/** Any number of changes, on instant and periodic effects: Unreal's execution calculation. */
public final class Execution extends Definition {
    public static final Kind<Execution> KIND = new Kind<>("execution", "execution", Execution.class);

    final BiConsumer<Inputs, Outputs> code;
    final Snapshots snapshots;
    final boolean handlesStacks;

    private Execution(Builder builder, BiConsumer<Inputs, Outputs> code) {
        super(builder);
        this.code = code;
        this.snapshots = builder.snapshots;
        this.handlesStacks = builder.handlesStacks;
    }

    public static Builder named(String name) {
        return new Builder(name);
    }

    @Override
    protected void references(References references) {
        snapshots.references(references);
    }

    /** Builds an execution. */
    public static final class Builder extends CodeBuilder<Builder> {
        private boolean handlesStacks;

        private Builder(String name) {
            super(KIND, name);
        }

        /** The code takes {@link Inputs#stacks} into account itself, so its outputs are not scaled. */
        public Builder handlesStacks() {
            handlesStacks = true;
            return this;
        }

        public Execution runs(BiConsumer<Inputs, Outputs> code) {
            return new Execution(this, Callbacks.given("An execution's code", code));
        }
    }
}
