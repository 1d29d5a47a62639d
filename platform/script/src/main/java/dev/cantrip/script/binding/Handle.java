package dev.cantrip.script.binding;

import java.util.List;
import org.graalvm.polyglot.Value;
import org.jspecify.annotations.Nullable;

/** The Java side of one API object. It is public only because GraalJS holds no other kind of class. */
public final class Handle {
    final BoundType type;
    final Object target;

    /** What the script's side calls it by. It is out of date once it is below the first that {@link Handles} holds. */
    long id = -1;

    @Nullable
    Value wrapper;

    /** For an object that is always the same one: all the handles to its target. Holding one keeps them all. */
    @Nullable
    List<Handle> siblings;

    /** For an object with attributes: those that its wrapper has. */
    Layouts.@Nullable Layout layout;

    boolean layoutIsStale;

    /** Which writing of values last told the script to make it. */
    long writtenIn;

    Handle(BoundType type, Object target) {
        this.type = type;
        this.target = target;
    }
}
