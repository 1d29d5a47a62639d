package dev.cantrip.script.binding;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Origin;
import dev.cantrip.feature.value.ObjectType;
import dev.cantrip.world.rules.Reuse;
import dev.cantrip.world.values.PlainReads;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.graalvm.polyglot.Value;
import org.jspecify.annotations.Nullable;

/**
 * Calls one function whose argument is reused: the hot path of calculations and executions. It learns which attributes the
 * function reads, and puts those in the shared buffer before each call, so that reading one does not call Java.
 */
final class ReusedCalls<T> {
    private final Binding binding;
    private final ObjectType<T> type;
    private final Reuse<T> reuse;
    private final Value function;
    private final boolean returns;
    private final Origin origin;
    private final Map<ReusedArgument.Key, Bound> bound = new HashMap<>();
    private @Nullable Bound last;
    private int generation;

    /** One attribute that the function has read, and its cell in the buffer. */
    private record Expected(PlainReads view, Attribute attribute, int cell) {}

    /** The function with one argument bound to it. */
    static final class Bound {
        private final Binding binding;
        private final ReusedArgument argument;
        private final Value runner;
        private Expected[] expected = {};

        private Bound(Binding binding, ReusedArgument argument, Value runner) {
            this.binding = binding;
            this.argument = argument;
            this.runner = runner;
        }

        /** The function has had to call Java for an attribute. */
        void noteRead(Handle handle, int number) {
            int view = argument.views().indexOf(handle);
            if (view < 0 || !(handle.target instanceof PlainReads plain && plain.readsPlainly())) {
                return;
            }
            int index = Objects.requireNonNull(handle.layout).attributes().indexOf(number);
            int cell = SharedBuffer.ATTRIBUTES + view * SharedBuffer.ATTRIBUTES_OF_ONE_VIEW + index;
            if (index < SharedBuffer.ATTRIBUTES_OF_ONE_VIEW
                    && Stream.of(expected).noneMatch(each -> each.cell == cell)) {
                expected = Arrays.copyOf(expected, expected.length + 1);
                expected[expected.length - 1] = new Expected(plain, binding.layouts.attribute(number), cell);
            }
        }
    }

    ReusedCalls(Binding binding, ObjectType<T> type, Value function, boolean returns, Origin origin) {
        this.binding = binding;
        this.type = type;
        this.reuse = Objects.requireNonNull(type.reuse());
        this.function = function;
        this.returns = returns;
        this.origin = origin;
    }

    void call(T target) {
        binding.followGame();
        Bound now = bind(target);
        Expected[] expected = now.expected;
        SharedBuffer buffer = binding.buffer;
        binding.beforeScript();
        // A nested call would share the cells, so it goes without them.
        Bound outer = binding.reusedCall;
        boolean fills = outer == null && expected.length > 0 && expected[0].view.readsPlainly();
        binding.reusedCall = now;
        try {
            for (int i = 0; fills && i < expected.length; i++) {
                buffer.set(expected[i].cell, expected[i].view.get(expected[i].attribute));
            }
            buffer.set(SharedBuffer.FILLED_FOR, fills ? now.argument.number() : 0);
            binding.sandbox().callRule(now.runner);
        } catch (CantripException failure) {
            throw failure.at(origin);
        } finally {
            binding.reusedCall = outer;
            for (int i = 0; fills && i < expected.length; i++) {
                buffer.set(expected[i].cell, Double.NaN);
            }
        }
    }

    @SuppressWarnings("ReferenceEquality")
    private Bound bind(T target) {
        Object first = reuse.first().apply(target);
        Object second = reuse.second().apply(target);
        Bound known = last;
        if (known != null
                && known.argument.target() == target
                && known.argument.first() == first
                && known.argument.second() == second) {
            return known;
        }
        var key = new ReusedArgument.Key(type, target, first, second);
        known = bound.get(key);
        if (known == null) {
            ReusedArgument argument = binding.reusedArgument(key, out -> type.write(target, out));
            if (generation != binding.reusedGeneration) {
                generation = binding.reusedGeneration;
                bound.clear();
            }
            known = new Bound(
                    binding, argument, binding.library("bind").execute(function, argument.wrapper(), returns));
            bound.put(key, known);
        }
        last = known;
        return known;
    }
}
