package dev.cantrip.world.values;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A value that others can depend on: a lasting modifier's magnitude, or an attribute's current value. */
abstract class Node {
    /** Its part in the recomputation under way, if it has one. */
    Recomputation.@Nullable Pending pending;
    /** Is it among the roots of the next recomputation? */
    boolean rooted;

    abstract void forEachDependent(Consumer<Node> action);
}
