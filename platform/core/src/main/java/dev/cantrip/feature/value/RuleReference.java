package dev.cantrip.feature.value;

import dev.cantrip.error.Internal;
import dev.cantrip.error.Names;
import dev.cantrip.world.Definition;
import dev.cantrip.world.Kind;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A rule as scripts hold it: by name, so that it follows a reload or a new definition. */
public final class RuleReference {
    private final Kind<?> kind;
    private final String name;
    private final Supplier<Definition> current;

    @Internal
    public RuleReference(Kind<?> kind, String name, Supplier<Definition> current) {
        this.kind = kind;
        this.name = name;
        this.current = current;
    }

    public Kind<?> kind() {
        return kind;
    }

    public String name() {
        return name;
    }

    /** The rule in force. At a module's top level, where none is yet, it is the rule as it was just defined. */
    public Definition definition() {
        return current.get();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof RuleReference rule && kind.id().equals(rule.kind.id()) && name.equals(rule.name);
    }

    @Override
    public int hashCode() {
        return kind.id().hashCode() * 31 + name.hashCode();
    }

    @Override
    public String toString() {
        return kind.label() + " " + Names.quote(name);
    }
}
