package dev.cantrip.world;

import dev.cantrip.error.Internal;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A definition's options in words, leaving out those that are not set. */
@Internal
public final class Description {
    private final Map<String, String> options = new LinkedHashMap<>();

    /** Null, false and anything empty count as not set. */
    public Description put(String option, @Nullable Object value) {
        String text = value instanceof Collection<?> items
                ? items.stream().map(String::valueOf).collect(Collectors.joining(", "))
                : value instanceof Enum<?> choice
                        ? choice.name().toLowerCase(Locale.ROOT)
                        : value instanceof Boolean flag ? (flag ? "yes" : "") : Objects.toString(value, "");
        if (!text.isEmpty()) {
            options.put(option, text);
        }
        return this;
    }

    public Map<String, String> toMap() {
        return Collections.unmodifiableMap(options);
    }
}
