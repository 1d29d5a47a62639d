package dev.cantrip.world.calls;

import dev.cantrip.error.CantripException;
import dev.cantrip.world.DeliveryQueue;
import dev.cantrip.world.ErrorEvent;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The failures of rules that a world has yet to pass on. Listeners hear of each when a call ends, where the world is consistent.
 * The first that no listener handles is kept for the outermost call to throw.
 */
public final class PendingFailures {
    final DeliveryQueue<ErrorEvent> undelivered;

    @Nullable
    CantripException unhandled;

    private final Channel<ErrorEvent> errors;
    private UnaryOperator<CantripException> withScriptStack = UnaryOperator.identity();

    PendingFailures(Channel<ErrorEvent> errors) {
        this.errors = errors;
        undelivered = new DeliveryQueue<>(errors::emit);
    }

    /** Says how a failure gets the calls of scripts that are in progress. */
    public void addStacksWith(UnaryOperator<CantripException> tracer) {
        withScriptStack = tracer;
    }

    /** Reports a failure that no call should throw. */
    public void report(CantripException failure) {
        if (errors.isHeard()) {
            undelivered.add(new ErrorEvent(failure));
        }
    }

    void raise(CantripException bare) {
        CantripException failure = errors.isHeard() || unhandled == null ? withScriptStack.apply(bare) : bare;
        if (!errors.isHandled()) {
            throwLater(failure);
        }
        report(failure);
    }

    void throwLater(CantripException failure) {
        if (unhandled == null) {
            unhandled = failure;
        }
    }

    @Nullable
    CantripException takeUnhandled() {
        CantripException taken = unhandled;
        unhandled = null;
        return taken;
    }

    boolean areAnyWaiting() {
        return unhandled != null || undelivered.isDue();
    }
}
