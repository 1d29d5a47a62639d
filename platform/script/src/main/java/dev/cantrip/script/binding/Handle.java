package dev.cantrip.script.binding;

import com.oracle.truffle.js.runtime.objects.JSObject;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The Java side of one API object. */
final class Handle {
    private static final Object[] NOTHING = {};

    final BoundType type;
    final Object target;
    final JSObject wrapper;

    /** Its constants and its methods, once they have been read. A method is bound to it, so that it can be destructured. */
    final @Nullable Object[] kept;

    /** For an object that is always the same one: all the handles to its target. Holding one keeps them all. */
    @Nullable
    List<Handle> siblings;

    /** For an object with attributes: those that its wrapper has. */
    Layouts.@Nullable Layout layout;

    boolean layoutIsStale;

    Handle(BoundType type, Object target, JSObject wrapper) {
        this.type = type;
        this.target = target;
        this.wrapper = wrapper;
        kept = type.kept == 0 ? NOTHING : new Object[type.kept];
    }
}
