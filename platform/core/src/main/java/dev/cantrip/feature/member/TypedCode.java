package dev.cantrip.feature.member;

import dev.cantrip.feature.value.Argument;
import dev.cantrip.feature.value.ValueType;
import dev.cantrip.feature.value.ValueWriter;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A member's Java code, with how its arguments are read and its result is written.
 *
 * @param step leads from the script's object to the code's first argument; null if they are the same
 * @param code a function or a consumer, as the shape says
 * @param writer null if the result is dropped
 */
record TypedCode(
        @Nullable Function<Object, ?> step,
        List<Reader> readers,
        Shape shape,
        Object code,
        @Nullable BiConsumer<Object, ValueWriter> writer) {

    /** Whether the code is a function or a consumer, and how many arguments it takes after the first. */
    enum Shape {
        FUNCTION_0,
        FUNCTION_1,
        FUNCTION_2,
        FUNCTION_3,
        CONSUMER_0,
        CONSUMER_1,
        CONSUMER_2,
        CONSUMER_3,
        /** A function that is given the call itself. */
        OF_CALL
    }

    /** @param absent what stands for an argument that was left out, if it may be */
    record Reader(
            String parameter,
            Function<Argument, ?> read,
            @Nullable Object absent) {}

    @SuppressWarnings("unchecked") // The code returns what the result's type writes.
    static Member.Body body(
            @Nullable Function<Object, ?> step,
            List<Member.Parameter> parameters,
            Shape shape,
            Object code,
            @Nullable ValueType<?> result) {
        Reader[] readers = new Reader[shape == Shape.OF_CALL ? 0 : parameters.size()];
        for (int i = 0; i < readers.length; i++) {
            ValueType<?> type = parameters.get(i).type();
            readers[i] = new Reader(parameters.get(i).name(), type.readerOfPresent(), type.absent());
        }
        var writer = result == null ? null : (BiConsumer<Object, ValueWriter>) result.writerOfPresent();
        return new TypedBody(new TypedCode(step, List.of(readers), shape, code, writer));
    }
}
