package dev.cantrip.script.binding;

import dev.cantrip.feature.value.ObjectType;
import java.util.List;
import org.graalvm.polyglot.Value;
import org.jspecify.annotations.Nullable;

/**
 * The script's object for an argument that Java reuses from call to call, as it does a calculation's inputs. There is one for
 * each pair of layouts, made once, so a call passes nothing.
 *
 * @param views those among its properties whose attributes can be put in the buffer ahead of a call
 * @param number tells the script's side that the buffer holds this one's attributes
 */
record ReusedArgument(Object target, Object first, Object second, Value wrapper, List<Handle> views, int number) {
    /** Compares its parts by identity. */
    record Key(ObjectType<?> type, Object target, Object first, Object second) {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Key key
                    && type == key.type
                    && target == key.target
                    && first == key.first
                    && second == key.second;
        }

        @Override
        public int hashCode() {
            return 31 * (31 * System.identityHashCode(target) + System.identityHashCode(first))
                    + System.identityHashCode(second);
        }
    }
}
