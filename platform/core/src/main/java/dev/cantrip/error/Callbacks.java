package dev.cantrip.error;

import org.jspecify.annotations.Nullable;

/** Checks code that is handed over to be called later. */
public final class Callbacks {
    private Callbacks() {}

    /** A null is refused at once, since it would otherwise fail far from there, or do nothing. */
    public static <T> T given(String what, @Nullable T code) {
        if (code == null) {
            throw new CantripException(what + " cannot be null.");
        }
        return code;
    }
}
