package dev.cantrip.world;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Internal;
import dev.cantrip.error.Names;
import dev.cantrip.error.Origin;
import dev.cantrip.rename.Name;
import dev.cantrip.rename.NameKind;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** An immutable, validated rule. It refers to other rules by name, so any number of games can share it. */
public abstract class Definition {
    private final Kind<?> kind;
    private final String name;
    private final Origin origin;

    @Internal
    protected Definition(Builder<?> builder) {
        this.kind = builder.kind;
        this.name = builder.name;
        this.origin = builder.origin;
    }

    public final Kind<?> kind() {
        return kind;
    }

    public final String name() {
        return name;
    }

    public final Origin origin() {
        return origin;
    }

    /** What is allowed but probably not meant, a sentence each. */
    public List<String> warnings() {
        return List.of();
    }

    /** Every option that is set, in words, under the name that scripts give it. */
    @Internal
    public Map<String, String> describe() {
        return Map.of();
    }

    /** The names of it that state can hold: its own, and those of its parts, such as a set's attributes. */
    final Stream<Name> storedNames() {
        return NameKind.find(kind.id()).map(each -> Name.of(each, name)).stream()
                .flatMap(self -> Stream.concat(Stream.of(self), partNames(self)));
    }

    /** The names of its parts that state can hold. */
    @Internal
    protected Stream<Name> partNames(Name self) {
        return Stream.empty();
    }

    /** Names every tag, attribute and rule that this one refers to, for the registry to check. */
    @Internal
    protected abstract void references(References references);

    /** A mistake in this definition: "effect 'Burn' " followed by the fault. */
    @Internal
    protected final CantripException mistake(String fault) {
        return new CantripException(this + " " + fault, origin);
    }

    /** {@code effect 'Burn'}. */
    @Override
    public final String toString() {
        return kind.label() + " " + Names.quote(name);
    }

    /** What every definition's builder has. */
    public abstract static class Builder<B extends Builder<B>> {
        private final Kind<?> kind;
        private final String name;
        private Origin origin = Origin.caller();

        protected Builder(Kind<?> kind, String name) {
            this.kind = kind;
            this.name = Names.check(("aeiou".indexOf(kind.label().charAt(0)) < 0 ? "a " : "an ") + kind.label(), name);
        }

        /** Where it is defined. The default is the Java line that named it. */
        public final B at(Origin place) {
            origin = place;
            return self();
        }

        protected final String name() {
            return name;
        }

        protected final Origin origin() {
            return origin;
        }

        @SuppressWarnings("unchecked")
        protected final B self() {
            return (B) this;
        }
    }
}
