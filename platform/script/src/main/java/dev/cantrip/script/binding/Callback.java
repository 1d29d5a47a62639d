package dev.cantrip.script.binding;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Origin;
import dev.cantrip.error.StoppedException;
import dev.cantrip.feature.value.Argument;
import dev.cantrip.feature.value.ScriptFunction;
import dev.cantrip.feature.value.Types;
import dev.cantrip.feature.value.ValueType;
import dev.cantrip.feature.value.ValueWriter;
import dev.cantrip.script.engine.Budget;
import dev.cantrip.script.engine.Sandbox;
import dev.cantrip.script.failure.Places;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import org.graalvm.polyglot.PolyglotException;
import org.jspecify.annotations.Nullable;

/** A script's guard, hook, handler, calculation or listener. It runs with the rights of the code that gave it. */
final class Callback implements ScriptFunction {
    private static final String RESULT = "Its result";

    private final Binding binding;
    private final Object function;
    private final Rights rights;
    private final Budget budget;
    private @Nullable Origin origin;

    Callback(Binding binding, Object function) {
        this(binding, function, binding.rightsToPassOn(), binding.sandbox().ruleBudget());
    }

    private Callback(Binding binding, Object function, Rights rights, Budget budget) {
        this.binding = binding;
        this.function = function;
        this.rights = rights;
        this.budget = budget;
    }

    @Override
    public Origin origin() {
        if (origin == null) {
            origin = binding.sandbox()
                    .places()
                    .startOf(binding.js.value(function).getSourceLocation());
        }
        return origin;
    }

    @Override
    public <A> Consumer<A> asConsumer(ValueType<A> argument) {
        if (isLimited()) {
            return value -> call(out -> argument.write(value, out), ignored -> true);
        }
        var unary = new UnaryFunction<>(binding, function, argument);
        return value -> call(unary, value, null);
    }

    @Override
    public <A, R> Function<A, R> asFunction(ValueType<A> argument, ValueType<R> result) {
        if (isLimited()) {
            return value -> call(out -> argument.write(value, out), result::read);
        }
        var unary = new UnaryFunction<>(binding, function, argument);
        return value -> Objects.requireNonNull(call(unary, value, result));
    }

    /** As {@link #run}, with no closures: rules nest on the stack, and these are called for every hook and listener. */
    private <A, R> @Nullable R call(UnaryFunction<A> unary, A value, @Nullable ValueType<R> result) {
        Sandbox sandbox = binding.sandbox();
        Rights before = binding.enter(rights);
        try {
            PolyglotException thrown;
            String stopped;
            sandbox.runningCalls().enter(budget);
            try {
                Object raw = unary.call(value);
                R returned = result == null ? null : result.read(new ScriptValue(binding, raw, RESULT, ""));
                sandbox.checkNotInterrupted();
                return returned;
            } catch (PolyglotException e) {
                thrown = e;
                stopped = sandbox.runningCalls().reason();
            } finally {
                sandbox.runningCalls().leave();
            }
            throw sandbox.failures().translate(thrown, stopped);
        } catch (CantripException failure) {
            throw failure.at(origin());
        } finally {
            binding.leave(before);
        }
    }

    @Override
    public <A> ToDoubleFunction<A> asNumberFunction(ValueType<A> argument) {
        return asFunction(argument, Types.ANY_NUMBER)::apply;
    }

    @Override
    public <R> R call(Consumer<ValueWriter> arguments, Function<Argument, R> result) {
        return run(() -> result.apply(
                new ScriptValue(binding, binding.js.call(function, binding.toRaws(arguments)), RESULT, "")));
    }

    @Override
    public ScriptFunction limitedTo(String holder, Duration time) {
        return new Callback(binding, function, rights, Budget.of(holder, time, Long.MAX_VALUE));
    }

    private <T> T run(Supplier<T> code) {
        try {
            return isLimited() ? runLimited(code) : binding.run(rights, budget, code);
        } catch (CantripException failure) {
            throw failure.at(origin());
        }
    }

    private boolean isLimited() {
        return !budget.equals(binding.sandbox().ruleBudget());
    }

    private <T> T runLimited(Supplier<T> code) {
        List<PolyglotException> unwound = new ArrayList<>();
        String outer = binding.limitedFor;
        binding.limitedFor = budget.holder();
        try {
            return binding.run(rights, budget, () -> {
                try {
                    return code.get();
                } catch (PolyglotException e) {
                    unwound.add(e);
                    throw e;
                }
            });
        } catch (StoppedException stopped) {
            // A stop has no place, but whoever set the limit must name the line at which an endless run was stopped.
            Places places = binding.sandbox().places();
            unwound.stream()
                    .flatMap(thrown -> places.callsTo(thrown).stream())
                    .findFirst()
                    .ifPresent(
                            call -> stopped.addSuppressed(new CantripException("It was here.", places.startOf(call))));
            throw stopped;
        } finally {
            binding.limitedFor = outer;
        }
    }
}
