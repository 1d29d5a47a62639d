package dev.cantrip.script.binding;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Origin;
import dev.cantrip.error.StoppedException;
import dev.cantrip.feature.value.Argument;
import dev.cantrip.feature.value.ObjectType;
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
import org.graalvm.polyglot.Value;
import org.jspecify.annotations.Nullable;

/** A script's guard, hook, handler, calculation or listener. It runs with the rights of the code that gave it. */
final class Callback implements ScriptFunction {
    @SuppressWarnings("UnnecessaryLambda") // It is passed as an Object, where a method reference would need a cast.
    private static final Supplier<String> RESULT = () -> "Its result";

    private final Binding binding;
    private final Value function;
    private final Rights rights;
    private final Budget budget;
    private final Origin origin;

    Callback(Binding binding, Value function) {
        this(binding, function, binding.rightsToPassOn(), binding.sandbox().ruleBudget());
    }

    private Callback(Binding binding, Value function, Rights rights, Budget budget) {
        this.binding = binding;
        this.function = function;
        this.rights = rights;
        this.budget = budget;
        origin = binding.sandbox().places().startOf(function.getSourceLocation());
    }

    @Override
    public Origin origin() {
        return origin;
    }

    @Override
    public <A> Consumer<A> asConsumer(ValueType<A> argument) {
        if (isLimited()) {
            return value -> call(out -> argument.write(value, out), ignored -> true);
        }
        if (argument instanceof ObjectType<A> type && type.reuse() != null) {
            return new ReusedCalls<>(binding, type, function, false, origin)::call;
        }
        Value runner = runnerFor(argument, false);
        return value -> call(runner, argument, value, null);
    }

    @Override
    public <A, R> Function<A, R> asFunction(ValueType<A> argument, ValueType<R> result) {
        if (isLimited()) {
            return value -> call(out -> argument.write(value, out), result::read);
        }
        Value runner = runnerFor(argument, true);
        return value -> Objects.requireNonNull(call(runner, argument, value, result));
    }

    private Value runnerFor(ValueType<?> argument, boolean returns) {
        boolean isRecord = argument instanceof ObjectType<?> type && type.style() == ObjectType.Style.RECORD;
        return binding.library(isRecord ? "recordRunner" : "runner").execute(function, returns);
    }

    /** As {@link #run}, with no closures: rules nest on the stack, and these are called for every hook and listener. */
    private <A, R> @Nullable R call(Value runner, ValueType<A> argument, A value, @Nullable ValueType<R> result) {
        Sandbox sandbox = binding.sandbox();
        Rights before = binding.enter(rights);
        try {
            PolyglotException thrown;
            String stopped;
            sandbox.runningCalls().enter(budget);
            try {
                argument.write(value, binding.outgoing.begin());
                runner.executeVoid();
                R returned =
                        result == null ? null : result.read(binding.returned().partOf(RESULT, ""));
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
            throw failure.at(origin);
        } finally {
            binding.leave(before);
        }
    }

    @Override
    public <A> ToDoubleFunction<A> asNumberFunction(ValueType<A> argument) {
        if (!(argument instanceof ObjectType<A> type && type.reuse() != null)) {
            return asFunction(argument, Types.ANY_NUMBER)::apply;
        }
        var calls = new ReusedCalls<>(binding, type, function, true, origin);
        return value -> {
            calls.call(value);
            return binding.buffer.get(SharedBuffer.VALUES) == SharedBuffer.NUMBER
                    ? binding.buffer.get(SharedBuffer.VALUES + 1)
                    : refuseResult(binding.returned());
        };
    }

    private double refuseResult(ScriptValue result) {
        return run(() -> result.partOf(RESULT, "").number());
    }

    @Override
    public <R> R call(Consumer<ValueWriter> arguments, Function<Argument, R> result) {
        return run(() -> {
            Outgoing out = binding.outgoing.begin();
            arguments.accept(out);
            // No argument can be this array, so it marks their end.
            out.hand(binding.library("end"));
            binding.library("apply").executeVoid(function);
            return result.apply(binding.returned().partOf(RESULT, ""));
        });
    }

    @Override
    public ScriptFunction limitedTo(String holder, Duration time) {
        return new Callback(binding, function, rights, Budget.of(holder, time, Long.MAX_VALUE));
    }

    private <T> T run(Supplier<T> code) {
        try {
            return isLimited() ? runLimited(code) : binding.run(rights, budget, code);
        } catch (CantripException failure) {
            throw failure.at(origin);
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
