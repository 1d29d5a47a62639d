package dev.cantrip.script.binding;

import dev.cantrip.feature.value.ObjectType;
import dev.cantrip.world.rules.Reuse;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The script's objects for arguments that Java reuses from call to call, as it does a calculation's inputs. Their views have a
 * getter for each attribute, so there is one object for each pair of layouts.
 */
final class ReusedArguments {
    /** Java makes new inputs whenever the rules change, so the objects for old ones are dropped now and then. */
    private static final int MOST = 512;

    /** How far down its constants are made plain properties, as {@code out.source.add} is. */
    private static final int DEPTH = 2;

    /** One use of an argument. It compares its parts by identity. */
    private record Key(ObjectType<?> type, Object target, Object first, Object second) {
        @SuppressWarnings("ReferenceEquality")
        boolean is(ObjectType<?> otherType, Object otherTarget, Object otherFirst, Object otherSecond) {
            return type == otherType && target == otherTarget && first == otherFirst && second == otherSecond;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Key key && is(key.type, key.target, key.first, key.second);
        }

        @Override
        public int hashCode() {
            return 31 * (31 * System.identityHashCode(target) + System.identityHashCode(first))
                    + System.identityHashCode(second);
        }
    }

    private record Known(Key key, Object object) {}

    private final Binding binding;
    private final Map<Key, Known> all = new HashMap<>();
    private @Nullable Known last;

    ReusedArguments(Binding binding) {
        this.binding = binding;
    }

    <T> Object of(ObjectType<T> type, Reuse<T> reuse, T target) {
        Object first = reuse.first().apply(target);
        Object second = reuse.second().apply(target);
        if (last == null || !last.key.is(type, target, first, second)) {
            if (all.size() >= MOST) {
                clear();
            }
            last = all.computeIfAbsent(new Key(type, target, first, second), this::make);
        }
        return last.object;
    }

    private Known make(Key key) {
        Object object = binding.objects.of(binding.catalogue.bind(key.type), key.target);
        binding.objects.settle(Objects.requireNonNull(Handle.of(object)), DEPTH);
        return new Known(key, object);
    }

    void clear() {
        all.clear();
        last = null;
    }
}
