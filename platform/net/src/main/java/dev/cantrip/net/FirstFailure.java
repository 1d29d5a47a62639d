package dev.cantrip.net;

import dev.cantrip.error.CantripException;
import org.jspecify.annotations.Nullable;

/** Keeps the first failure of a game's rules, so that it can be thrown once the network has been served. */
final class FirstFailure {
    private @Nullable CantripException kept;

    void attempt(Runnable step) {
        try {
            step.run();
        } catch (CantripException e) {
            keep(e);
        }
    }

    void keep(CantripException failure) {
        kept = kept == null ? failure : kept;
    }

    /** Throws it once, if there has been one. */
    void throwIfAny() {
        CantripException first = kept;
        kept = null;
        if (first != null) {
            throw first;
        }
    }
}
