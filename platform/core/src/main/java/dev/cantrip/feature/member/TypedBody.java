package dev.cantrip.feature.member;

import dev.cantrip.feature.value.Argument;
import dev.cantrip.feature.value.ValueWriter;
import dev.cantrip.world.calls.ClassCopies;
import java.lang.invoke.MethodHandles;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Runs {@link TypedCode}. A busy member has its own {@linkplain ClassCopies copy} of this class, which is why each argument is
 * read by a call of its own and not in a loop.
 */
final class TypedBody implements Member.Body {
    private final TypedCode typed;
    private final TypedCode.@Nullable Reader first;
    private final TypedCode.@Nullable Reader second;
    private final TypedCode.@Nullable Reader third;
    private Member.@Nullable Body copy;

    TypedBody(TypedCode typed) {
        this.typed = typed;
        int count = typed.readers().size();
        first = count > 0 ? typed.readers().get(0) : null;
        second = count > 1 ? typed.readers().get(1) : null;
        third = count > 2 ? typed.readers().get(2) : null;
    }

    @Override
    public synchronized Member.Body forBusyUse() {
        if (copy == null) {
            copy = (Member.Body) ClassCopies.newInstance(MethodHandles.lookup(), typed);
        }
        return copy;
    }

    @Override
    public void run(Object target, Call call) {
        Function<Object, ?> step = typed.step();
        Object self = step == null ? target : step.apply(target);
        Object result = first == null
                ? run(self, call, self, self, self)
                : run(self, call, first(first, call), second(call, self), third(call, self));
        BiConsumer<Object, ValueWriter> writer = typed.writer();
        if (writer != null && result != null) {
            writer.accept(result, call.result());
        } else if (writer != null) {
            call.result().nothing();
        }
    }

    private static Object first(TypedCode.Reader reader, Call call) {
        Argument given = call.argument(0, reader.parameter());
        Object absent = reader.absent();
        return absent != null && !given.isPresent() ? absent : reader.read().apply(given);
    }

    private Object second(Call call, Object unused) {
        if (second == null) {
            return unused;
        }
        Argument given = call.argument(1, second.parameter());
        Object absent = second.absent();
        return absent != null && !given.isPresent() ? absent : second.read().apply(given);
    }

    private Object third(Call call, Object unused) {
        if (third == null) {
            return unused;
        }
        Argument given = call.argument(2, third.parameter());
        Object absent = third.absent();
        return absent != null && !given.isPresent() ? absent : third.read().apply(given);
    }

    /** It tests in turn, since a switch would jump through a table, which costs what an unpredictable call does. */
    @SuppressWarnings("unchecked") // The shape says what the code is.
    private @Nullable Object run(Object self, Call call, Object a, Object b, Object c) {
        TypedCode.Shape shape = typed.shape();
        Object code = typed.code();
        if (shape == TypedCode.Shape.FUNCTION_0) {
            return ((Function<Object, ?>) code).apply(self);
        } else if (shape == TypedCode.Shape.FUNCTION_1) {
            return ((BiFunction<Object, Object, ?>) code).apply(self, a);
        } else if (shape == TypedCode.Shape.FUNCTION_2) {
            return ((Signature.Function3<Object, Object, Object, ?>) code).apply(self, a, b);
        } else if (shape == TypedCode.Shape.FUNCTION_3) {
            return ((Signature.Function4<Object, Object, Object, Object, ?>) code).apply(self, a, b, c);
        } else if (shape == TypedCode.Shape.OF_CALL) {
            return ((BiFunction<Object, Call, ?>) code).apply(self, call);
        } else if (shape == TypedCode.Shape.CONSUMER_0) {
            ((Consumer<Object>) code).accept(self);
        } else if (shape == TypedCode.Shape.CONSUMER_1) {
            ((BiConsumer<Object, Object>) code).accept(self, a);
        } else if (shape == TypedCode.Shape.CONSUMER_2) {
            ((Signature.Consumer3<Object, Object, Object>) code).accept(self, a, b);
        } else {
            ((Signature.Consumer4<Object, Object, Object, Object>) code).accept(self, a, b, c);
        }
        return null;
    }
}
