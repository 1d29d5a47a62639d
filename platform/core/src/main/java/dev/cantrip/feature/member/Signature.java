package dev.cantrip.feature.member;

import dev.cantrip.feature.value.ValueType;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A method that has no parameters yet. Add up to three, and then give its code to {@code does} or {@code returns}, which
 * declares it. A method that needs more takes an object of options.
 */
public final class Signature<T> {
    private final MethodDraft draft;

    /** Code with three arguments and a result. */
    public interface Function3<T, A, B, R> {
        @Nullable
        R apply(T self, A first, B second);
    }

    /** Code with four arguments and a result. */
    public interface Function4<T, A, B, C, R> {
        @Nullable
        R apply(T self, A first, B second, C third);
    }

    /** Code with three arguments. */
    public interface Consumer3<T, A, B> {
        void accept(T self, A first, B second);
    }

    /** Code with four arguments. */
    public interface Consumer4<T, A, B, C> {
        void accept(T self, A first, B second, C third);
    }

    Signature(MethodDraft draft) {
        this.draft = draft;
    }

    /** Says what stands after its name in the typings, where it is generic or has overloads: {@code <T>(x: T): T}. */
    public Signature<T> typed(String... overloads) {
        draft.type(List.of(overloads));
        return this;
    }

    public <A> With1<T, A> param(String name, ValueType<A> type) {
        draft.add(name, type);
        return new With1<>(draft);
    }

    public <R> void returns(ValueType<R> result, Function<T, @Nullable R> code) {
        draft.finish(result, TypedCode.Shape.FUNCTION_0, code);
    }

    public void does(Consumer<T> code) {
        draft.finish(null, TypedCode.Shape.CONSUMER_0, code);
    }

    /**
     * For code that reads the call itself.
     *
     * @param result null if it returns nothing
     * @param parameters for the typings, help and completion alone
     */
    public <R> void handles(
            @Nullable ValueType<R> result, List<Member.Parameter> parameters, BiFunction<T, Call, @Nullable R> code) {
        parameters.forEach(parameter -> draft.add(parameter.name(), parameter.type()));
        draft.finish(result, TypedCode.Shape.OF_CALL, code);
    }

    /** A method with one parameter so far. */
    public static final class With1<T, A> {
        private final MethodDraft draft;

        private With1(MethodDraft draft) {
            this.draft = draft;
        }

        public <B> With2<T, A, B> param(String name, ValueType<B> type) {
            draft.add(name, type);
            return new With2<>(draft);
        }

        public <R> void returns(ValueType<R> result, BiFunction<T, A, @Nullable R> code) {
            draft.finish(result, TypedCode.Shape.FUNCTION_1, code);
        }

        public void does(BiConsumer<T, A> code) {
            draft.finish(null, TypedCode.Shape.CONSUMER_1, code);
        }
    }

    /** A method with two parameters so far. */
    public static final class With2<T, A, B> {
        private final MethodDraft draft;

        private With2(MethodDraft draft) {
            this.draft = draft;
        }

        public <C> With3<T, A, B, C> param(String name, ValueType<C> type) {
            draft.add(name, type);
            return new With3<>(draft);
        }

        public <R> void returns(ValueType<R> result, Function3<T, A, B, R> code) {
            draft.finish(result, TypedCode.Shape.FUNCTION_2, code);
        }

        public void does(Consumer3<T, A, B> code) {
            draft.finish(null, TypedCode.Shape.CONSUMER_2, code);
        }
    }

    /** A method with three parameters. */
    public static final class With3<T, A, B, C> {
        private final MethodDraft draft;

        private With3(MethodDraft draft) {
            this.draft = draft;
        }

        public <R> void returns(ValueType<R> result, Function4<T, A, B, C, R> code) {
            draft.finish(result, TypedCode.Shape.FUNCTION_3, code);
        }

        public void does(Consumer4<T, A, B, C> code) {
            draft.finish(null, TypedCode.Shape.CONSUMER_3, code);
        }
    }
}
