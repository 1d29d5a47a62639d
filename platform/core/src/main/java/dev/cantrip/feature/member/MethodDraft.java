package dev.cantrip.feature.member;

import dev.cantrip.feature.value.ObjectType;
import dev.cantrip.feature.value.ValueType;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A method whose parameters are still being declared. */
final class MethodDraft<T> {
    private final Consumer<Member> declared;
    private final @Nullable ObjectType<?> owner;
    private final String name;
    private final Member.Access access;
    private final String sentence;
    private final String example;
    private final Function<Object, T> self;
    private final @Nullable BiConsumer<Object, Runnable> changing;
    private final List<Member.Parameter> parameters = new ArrayList<>();
    private List<String> typings = List.of();

    /** Reads a call's arguments, and gives the code to run with them. */
    interface Binder<T, R> {
        Function<T, @Nullable R> bind(Call call);
    }

    MethodDraft(
            Consumer<Member> declared,
            @Nullable ObjectType<?> owner,
            String name,
            Member.Access access,
            String sentence,
            String example,
            Function<Object, T> self,
            @Nullable BiConsumer<Object, Runnable> changing) {
        this.declared = declared;
        this.owner = owner;
        this.name = name;
        this.access = access;
        this.sentence = sentence;
        this.example = example;
        this.self = self;
        this.changing = changing;
    }

    /** Adds a parameter, and gives what reads its argument from a call. */
    <A> Function<Call, A> add(String parameter, ValueType<A> type) {
        int index = parameters.size();
        parameters.add(new Member.Parameter(parameter, type));
        return call -> type.read(call.argument(index, parameter));
    }

    void type(List<String> overloads) {
        typings = overloads;
    }

    /** Arguments are read before a change begins, so that a mistake in one changes nothing. */
    <R> void finish(@Nullable ValueType<R> result, Binder<T, R> binder) {
        BiConsumer<Object, Runnable> around = changing;
        Member.Body body = (target, call) -> {
            Function<T, @Nullable R> code = binder.bind(call);
            R value = around == null ? code.apply(self.apply(target)) : change(around, target, code);
            if (result != null) {
                result.write(value, call.result());
            }
        };
        declared.accept(new Member(
                owner,
                name,
                Member.Form.METHOD,
                access,
                sentence,
                example,
                List.copyOf(parameters),
                result,
                typings,
                body,
                null));
    }

    private <R> @Nullable R change(BiConsumer<Object, Runnable> around, Object target, Function<T, @Nullable R> code) {
        var change = new Runnable() {
            @Nullable
            R value;

            @Override
            public void run() {
                value = code.apply(self.apply(target));
            }
        };
        around.accept(target, change);
        return change.value;
    }
}
