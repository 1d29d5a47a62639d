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
final class MethodDraft {
    private static final int MOST_TYPED_PARAMETERS = 3;

    private final Consumer<Member> declared;
    private final @Nullable ObjectType<?> owner;
    private final String name;
    private final Member.Access access;
    private final String sentence;
    private final String example;
    private final @Nullable Function<Object, ?> step;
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
            @Nullable Function<Object, ?> step,
            @Nullable BiConsumer<Object, Runnable> changing) {
        this.declared = declared;
        this.owner = owner;
        this.name = name;
        this.access = access;
        this.sentence = sentence;
        this.example = example;
        this.step = step;
        this.changing = changing;
    }

    void add(String parameter, ValueType<?> type) {
        parameters.add(new Member.Parameter(parameter, type));
    }

    void type(List<String> overloads) {
        typings = overloads;
    }

    void finish(@Nullable ValueType<?> result, TypedCode.Shape shape, Object code) {
        Member.Body typed = TypedCode.body(step, parameters, shape, code, result);
        BiConsumer<Object, Runnable> around = changing;
        Member.Body body =
                around == null ? typed : (target, call) -> around.accept(target, () -> typed.run(target, call));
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
}
