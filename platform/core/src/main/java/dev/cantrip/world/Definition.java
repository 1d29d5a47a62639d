package dev.cantrip.world;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Internal;
import dev.cantrip.error.Names;
import dev.cantrip.error.Origin;
import dev.cantrip.feature.value.Option;
import dev.cantrip.feature.value.OptionValues;
import dev.cantrip.store.Name;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** An immutable, validated rule. It refers to other rules by name, so any number of games can share it. */
public abstract class Definition {
    private final Kind<?> kind;
    private final String name;
    private final Origin origin;
    private final OptionValues options;

    protected Definition(Builder<?> builder) {
        this.options = builder.options;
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

    /** The options that were set. */
    public final OptionValues options() {
        return options;
    }

    /** The value of an option that was set, or that has a default. */
    public final <T> T get(Option<T> option) {
        T value = options.orNull(option);
        if (value == null) {
            throw mistake(
                    "was not given " + Names.quote(option.name())
                            + ", which Java code reads. That code must make the option required, or give it a default with orElse().");
        }
        return value;
    }

    /** What is allowed but probably not meant, a sentence each. */
    public List<String> warnings() {
        return List.of();
    }

    /** Every option that is set, in words, under the name that scripts give it. */
    public Map<String, String> describe() {
        return options.describe(options.given());
    }

    /** What a patch can set, by the names that scripts use. By default, its options. */
    protected Map<String, Object> parts() {
        Map<String, Object> parts = new LinkedHashMap<>();
        options.given().forEach(option -> parts.put(option.name(), options.get(option)));
        return parts;
    }

    /** The names of it that state can hold: its own, and those of its parts, such as a set's attributes. */
    @Internal
    public final Stream<Name> storedNames() {
        Name self = Name.of(kind.nameKind(), name);
        return Stream.concat(Stream.of(self), partNames(self));
    }

    /** The names of its parts that state can hold. */
    protected Stream<Name> partNames(Name self) {
        return Stream.empty();
    }

    /** Names every tag, attribute and rule that this one refers to, for the registry to check. By default, its options'. */
    protected void references(References references) {
        options.references(references);
    }

    @Internal
    public final void tellReferences(References references) {
        references(references);
    }

    @Internal
    public final CantripException mistakeIn(String fault) {
        return mistake(fault);
    }

    /** A mistake in this definition: "effect 'Burn' " followed by the fault. */
    protected final CantripException mistake(String fault) {
        return new CantripException(this + " " + fault, origin).concerning(toString());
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
        private OptionValues options = OptionValues.NONE;

        protected Builder(Kind<?> kind, String name) {
            this.kind = kind;
            this.name = Names.check(Names.withArticle(kind.label()), name);
        }

        /** Where it is defined. The default is the Java line that named it. */
        public final B at(Origin place) {
            origin = place;
            return self();
        }

        public final <T> B set(Option<T> option, T value) {
            options = options.with(option, value);
            return self();
        }

        /** Sets each option that was given. */
        public final B setAll(OptionValues values) {
            values.given().forEach(option -> copy(option, values));
            return self();
        }

        /** Takes away the option that scripts call so. Use it before a method that adds, to replace what is there. */
        public final B without(String option) {
            options = options.without(option);
            return self();
        }

        private <T> void copy(Option<T> option, OptionValues values) {
            set(option, values.get(option));
        }

        /** Adds items to an option that is a list. */
        protected final <T> B append(Option<List<T>> option, Collection<? extends T> more) {
            List<T> all = new ArrayList<>(options.has(option) ? options.get(option) : List.of());
            all.addAll(more);
            return set(option, List.copyOf(all));
        }

        /** Adds to an option that is a list those of the items that it does not have yet. */
        protected final <T> B include(Option<List<T>> option, Collection<? extends T> more) {
            Set<T> all = new LinkedHashSet<>(options.has(option) ? options.get(option) : List.of());
            all.addAll(more);
            return set(option, List.copyOf(all));
        }

        /** Puts an entry in an option that is a map. */
        protected final <K, V> B put(Option<Map<K, V>> option, K key, V value) {
            Map<K, V> all = new LinkedHashMap<>(options.has(option) ? options.get(option) : Map.of());
            all.put(key, value);
            return set(option, Collections.unmodifiableMap(all));
        }

        /** The options that have been set so far. */
        protected final OptionValues options() {
            return options;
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
