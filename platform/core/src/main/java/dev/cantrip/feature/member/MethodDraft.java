package dev.cantrip.feature.member;

import dev.cantrip.feature.value.ObjectType;
import dev.cantrip.feature.value.Types;
import dev.cantrip.feature.value.ValueType;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A method whose parameters are still being declared. */
final class MethodDraft<T> {
    private static final int MOST_TYPED_PARAMETERS = 3;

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
    @SuppressWarnings("unchecked") // A type that reads as another gives what that one does.
    <A> Function<Call, A> add(String parameter, ValueType<A> type) {
        int index = parameters.size();
        parameters.add(new Member.Parameter(parameter, type));
        // The commonest two have code of their own, in which the JVM need not make the argument's object.
        if (type.readsAs(Types.ANY_NUMBER)) {
            return call -> (A) (Double) call.argument(index, parameter).number();
        }
        if (type.readsAs(Types.TEXT)) {
            return call -> (A) call.argument(index, parameter).string();
        }
        return call -> type.read(call.argument(index, parameter));
    }

    void type(List<String> overloads) {
        typings = overloads;
    }

    <R> void finish(@Nullable ValueType<R> result, BiFunction<T, Call, @Nullable R> code) {
        BiConsumer<Object, Runnable> around = changing;
        Member.Body body = (target, call) -> {
            R value = around == null
                    ? code.apply(self.apply(target), call)
                    : change(around, target, state -> code.apply(state, call));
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
                !typings.isEmpty()
                        || parameters.size() > MOST_TYPED_PARAMETERS
                        || parameters.stream()
                                .anyMatch(each -> each.type().typing().equals("unknown")),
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
