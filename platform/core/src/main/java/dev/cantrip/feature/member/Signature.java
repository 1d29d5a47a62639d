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
    private final MethodDraft<T> draft;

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

    Signature(MethodDraft<T> draft) {
        this.draft = draft;
    }

    /** Says what stands after its name in the typings, where it is generic or has overloads: {@code <T>(x: T): T}. */
    public Signature<T> typed(String... overloads) {
        draft.type(List.of(overloads));
        return this;
    }

    public <A> With1<T, A> param(String name, ValueType<A> type) {
        return new With1<>(draft, draft.add(name, type));
    }

    public <R> void returns(ValueType<R> result, Function<T, @Nullable R> code) {
        draft.finish(result, (self, call) -> code.apply(self));
    }

    public void does(Consumer<T> code) {
        draft.finish(null, (self, call) -> {
            code.accept(self);
            return null;
        });
    }

    /**
     * For code that reads the call itself.
     *
     * @param result null if it returns nothing
     * @param parameters for the typings, help and completion alone
     */
    public <R> void handles(
            @Nullable ValueType<R> result, List<Member.Parameter> parameters, BiFunction<T, Call, @Nullable R> code) {

        for (Member.Parameter parameter : parameters) {
            var unused = draft.add(parameter.name(), parameter.type());
        }
        draft.finish(result, code);
    }

    /** A method with one parameter so far. */
    public static final class With1<T, A> {
        private final MethodDraft<T> draft;
        private final Function<Call, A> first;

        private With1(MethodDraft<T> draft, Function<Call, A> first) {
            this.draft = draft;
            this.first = first;
        }

        public <B> With2<T, A, B> param(String name, ValueType<B> type) {
            return new With2<>(this, draft.add(name, type));
        }

        public <R> void returns(ValueType<R> result, BiFunction<T, A, @Nullable R> code) {
            finish(result, code);
        }

        public void does(BiConsumer<T, A> code) {
            finish(null, (self, a) -> {
                code.accept(self, a);
                return null;
            });
        }

        private <R> void finish(@Nullable ValueType<R> result, BiFunction<T, A, @Nullable R> code) {
            draft.finish(result, (self, call) -> code.apply(self, first.apply(call)));
        }
    }

    /** A method with two parameters so far. */
    public static final class With2<T, A, B> {
        private final With1<T, A> before;
        private final Function<Call, B> second;

        private With2(With1<T, A> before, Function<Call, B> second) {
            this.before = before;
            this.second = second;
        }

        public <C> With3<T, A, B, C> param(String name, ValueType<C> type) {
            return new With3<>(this, before.draft.add(name, type));
        }

        public <R> void returns(ValueType<R> result, Function3<T, A, B, R> code) {
            finish(result, code);
        }

        public void does(Consumer3<T, A, B> code) {
            finish(null, (self, a, b) -> {
                code.accept(self, a, b);
                return null;
            });
        }

        private <R> void finish(@Nullable ValueType<R> result, Function3<T, A, B, R> code) {
            before.draft.finish(result, (self, call) -> code.apply(self, before.first.apply(call), second.apply(call)));
        }
    }

    /** A method with three parameters. */
    public static final class With3<T, A, B, C> {
        private final With2<T, A, B> before;
        private final Function<Call, C> third;

        private With3(With2<T, A, B> before, Function<Call, C> third) {
            this.before = before;
            this.third = third;
        }

        public <R> void returns(ValueType<R> result, Function4<T, A, B, C, R> code) {
            finish(result, code);
        }

        public void does(Consumer4<T, A, B, C> code) {
            finish(null, (self, a, b, c) -> {
                code.accept(self, a, b, c);
                return null;
            });
        }

        private <R> void finish(@Nullable ValueType<R> result, Function4<T, A, B, C, R> code) {
            before.before.draft.finish(
                    result,
                    (self, call) -> code.apply(
                            self, before.before.first.apply(call), before.second.apply(call), third.apply(call)));
        }
    }
}
