package dev.cantrip.world;

import dev.cantrip.store.NameKind;
import java.util.Locale;

/**
 * A kind of definition. Names are unique within a kind.
 *
 * @param id as scripts spell it, such as {@code attributeSet}
 * @param label as sentences spell it, such as {@code attribute set}
 */
public record Kind<T extends Definition>(String id, String label, Class<T> type) {
    /** What {@code renamed} and {@code retired} know its names by. */
    public NameKind nameKind() {
        return NameKind.of(id, label);
    }

    /** The name of its type in the typings, such as {@code AttributeSet}. */
    public String typeName() {
        return id.substring(0, 1).toUpperCase(Locale.ROOT) + id.substring(1);
    }
}
