package dev.cantrip.rename;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.error.Origin;
import dev.cantrip.store.Name;
import dev.cantrip.store.NameKind;
import dev.cantrip.tag.Tag;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One entry of {@code renamed} or {@code retired}, as it was written.
 *
 * @param to null for a name that is retired
 */
public record NameChange(
        NameKind kind, String from, @Nullable String to, Origin origin) {
    public NameChange {
        check(kind, from);
        if (to != null) {
            check(kind, to);
        }
    }

    private static void check(NameKind kind, String name) {
        if (kind.equals(NameKind.TAG)) {
            Tag.of(name);
        } else {
            Names.check("a renamed or retired " + kind.label(), name);
        }
    }

    /** An entry whose kind is known only by its id, until the game's features are. */
    public static NameChange of(String kind, String from, @Nullable String to, Origin origin) {
        return new NameChange(NameKind.of(kind, kind), from, to, origin);
    }

    /** The same entry, with the declared kind of its id. */
    public NameChange resolved(Function<String, NameKind> kinds) {
        try {
            return new NameChange(kinds.apply(kind.id()), from, to, origin);
        } catch (CantripException e) {
            throw e.at(origin);
        }
    }

    Name old() {
        return Name.of(kind, from);
    }
}
