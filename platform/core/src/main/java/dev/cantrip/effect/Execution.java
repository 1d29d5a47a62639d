package dev.cantrip.effect;

import dev.cantrip.error.Callbacks;
import dev.cantrip.world.Definition;
import dev.cantrip.world.Kind;
import dev.cantrip.world.Patch;
import dev.cantrip.world.References;
import dev.cantrip.world.Source;
import dev.cantrip.world.Wrapper;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;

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

    /** Code that runs in place of an execution. */
    public interface Around {
        /** Calling {@code next} runs the inner code, and gives its outputs. The list and its magnitudes may be changed. */
        void run(Inputs in, Outputs out, Supplier<List<PendingOutput>> next);
    }

    /** Wraps the execution of that name, for {@link Source#add(Patch)}. */
    public static Patch around(String name, Around code) {
        Callbacks.given("A wrapper", code);
        return Patch.around(KIND, name, (inner, wrapper) -> inner.wrapped(wrapper, code));
    }

    Execution wrapped(Wrapper wrapper, Around around) {
        Builder builder = named(name()).like(this, snapshots);
        builder.handlesStacks = handlesStacks;
        return builder.runs((in, out) -> runWrapped(wrapper, around, (Computation) in));
    }

    /** While the wrapper runs, the outputs so far are held in lists. They go back to the buffer in the order they were made. */
    private void runWrapped(Wrapper wrapper, Around around, Computation frame) {
        OutputBuffer buffer = frame.outputs;
        int start = buffer.size();
        List<List<PendingOutput>> held = new ArrayList<>();
        Supplier<List<PendingOutput>> inner = () -> {
            held.add(buffer.takeFrom(start));
            List<PendingOutput> outputs;
            try {
                code.accept(frame, buffer);
            } finally {
                outputs = buffer.takeFrom(start);
            }
            held.add(outputs);
            return outputs;
        };
        wrapper.run(
                frame.world,
                inner,
                next -> {
                    around.run(frame, buffer, next);
                    held.add(buffer.takeFrom(start));
                    List<PendingOutput> all =
                            held.stream().flatMap(List::stream).toList();
                    all.forEach(buffer::put);
                    return all;
                },
                outputs -> outputs.isEmpty()
                        ? "no change"
                        : outputs.stream().map(PendingOutput::toString).collect(Collectors.joining(", ")));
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
