package dev.cantrip.script.binding;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import dev.cantrip.feature.member.Member;
import dev.cantrip.world.calls.ClassCopies;
import org.jspecify.annotations.Nullable;

/** Where a script's call enters Java. Busy code has a {@linkplain ClassCopies copy} of the one implementation to itself. */
abstract class Invoker {
    private static final ClassValue<Invoker> BY_CODE = new ClassValue<>() {
        @Override
        protected Invoker computeValue(Class<?> code) {
            return (Invoker) ClassCopies.newInstance(BodyInvoker.lookup());
        }
    };

    /** The one that every context uses for that code. */
    static Invoker of(Member.Body code) {
        return BY_CODE.get(code.getClass());
    }

    /**
     * Gives the function's result.
     *
     * @param all GraalJS's own array, if there are more arguments than the three before it
     */
    @TruffleBoundary(transferToInterpreterOnException = false)
    abstract Object invoke(
            Object called,
            Object receiver,
            NativeCode.Site site,
            int count,
            @Nullable Object first,
            @Nullable Object second,
            @Nullable Object third,
            Object @Nullable [] all);
}
