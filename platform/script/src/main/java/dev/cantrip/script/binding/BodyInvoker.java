package dev.cantrip.script.binding;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import java.lang.invoke.MethodHandles;
import org.jspecify.annotations.Nullable;

/** The class that is copied for each busy {@link Invoker}. */
final class BodyInvoker extends Invoker {
    /** For code that is not busy. */
    static final Invoker SHARED = new BodyInvoker();

    static MethodHandles.Lookup lookup() {
        return MethodHandles.lookup();
    }

    @Override
    @TruffleBoundary(transferToInterpreterOnException = false)
    @SuppressWarnings("ReferenceEquality")
    Object invoke(
            Object called,
            Object receiver,
            NativeCode.Site site,
            int count,
            @Nullable Object first,
            @Nullable Object second,
            @Nullable Object third,
            Object @Nullable [] all) {
        var bound = (NativeCode.Bound) NativeCode.carriedBy(called);
        Object self = bound.self() == null ? receiver : bound.self();
        if (bound.owner() != null) {
            if (!(receiver instanceof Handle handle) || handle.type != bound.owner()) {
                return JsObjects.UNDEFINED;
            }
            self = handle.target;
        }
        NativeFunction function = bound.function();
        ScriptCall call = function.binding.begin(site);
        try {
            if (count > 0) {
                call.take(count, first, second, third, all);
            }
            function.admit(call, self).run(self, call);
            return call.written;
        } catch (RuntimeException | Error e) {
            throw site.forScripts(call.failure(e));
        } finally {
            call.end();
        }
    }
}
