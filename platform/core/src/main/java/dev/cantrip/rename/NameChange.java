package dev.cantrip.rename;

import dev.cantrip.error.Internal;
import dev.cantrip.error.Names;
import dev.cantrip.error.Origin;
import dev.cantrip.tag.Tag;
import org.jspecify.annotations.Nullable;

/**
 * One entry of {@code renamed} or {@code retired}, as it was written.
 *
 * @param to null for a name that is retired
 */
@Internal
public record NameChange(
        NameKind kind, String from, @Nullable String to, Origin origin) {
    public NameChange {
        check(kind, from);
        if (to != null) {
            check(kind, to);
        }
    }

    private static void check(NameKind kind, String name) {
        if (kind == NameKind.TAG) {
            Tag.of(name);
        } else {
            Names.check("a renamed or retired " + kind.label(), name);
        }
    }

    Name old() {
        return Name.of(kind, from);
    }
}
