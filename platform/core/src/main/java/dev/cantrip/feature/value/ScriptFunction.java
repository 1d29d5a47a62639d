package dev.cantrip.feature.value;

import dev.cantrip.error.Origin;
import java.time.Duration;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/** A script's function, for Java to call. Each call is held to the limits of a rule, and a failure is thrown. */
public interface ScriptFunction {
    /** Where it is written. */
    Origin origin();

    /** Calls it with one argument, and ignores what it returns. */
    <A> Consumer<A> asConsumer(ValueType<A> argument);

    <A, R> Function<A, R> asFunction(ValueType<A> argument, ValueType<R> result);

    <A> ToDoubleFunction<A> asNumberFunction(ValueType<A> argument);

    /** Calls it with any number of arguments, each of them one value given to the writer. */
    <R> R call(Consumer<ValueWriter> arguments, Function<Argument, R> result);

    /**
     * The same function with a time limit of its own, and none on memory.
     *
     * @param holder completes "the limit for …"
     */
    ScriptFunction limitedTo(String holder, Duration time);
}
