package dev.cantrip.world;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.attribute.AttributeOptions;
import dev.cantrip.attribute.WhenMaxChanges;
import dev.cantrip.error.Callbacks;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Internal;
import dev.cantrip.error.Names;
import dev.cantrip.store.Name;
import dev.cantrip.store.NameKind;
import dev.cantrip.world.rules.FeatureSet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Attributes that an entity has together, and the hooks that watch over them. */
public final class AttributeSet extends Definition implements Trait {
    public static final Kind<AttributeSet> KIND = new Kind<>("attributeSet", "attribute set", AttributeSet.class);

    /** What JavaScript itself asks of every object. */
    private static final Set<String> TAKEN = Set.of(
            "constructor toString toLocaleString valueOf toJSON then hasOwnProperty isPrototypeOf propertyIsEnumerable __proto__"
                    .split(" "));

    private final Map<String, AttributeOptions> attributes;
    private final @Nullable String parent;

    @Internal
    public final @Nullable Function<Executed, OptionalDouble> preExecute;

    @Internal
    public final @Nullable ToDoubleFunction<Change> preBaseChange;

    @Internal
    public final @Nullable ToDoubleFunction<Change> preChange;

    @Internal
    public final @Nullable Consumer<Executed> postExecute;

    private AttributeSet(Builder builder) {
        super(builder);
        attributes = Collections.unmodifiableMap(new LinkedHashMap<>(builder.attributes));
        parent = builder.parent;
        preExecute = builder.preExecute;
        preBaseChange = builder.preBaseChange;
        preChange = builder.preChange;
        postExecute = builder.postExecute;
        for (String name : attributes.keySet()) {
            if (TAKEN.contains(name)) {
                throw mistake("cannot have an attribute " + Names.quote(name)
                                + ", since every entity has a member of that name.")
                        .about(name);
            }
            if (name.contains(".")) {
                throw mistake("cannot have an attribute " + Names.quote(name)
                                + ", since a dot parts a set's name from an attribute's.")
                        .about(name);
            }
        }
        attributes.forEach((name, options) -> {
            if (options.whenMaxChanges() == WhenMaxChanges.SHARE && options.maxAttribute() == null) {
                throw mistake("has " + Names.quote(name)
                                + " keep its share when its maximum changes, so its 'max' must name an attribute.")
                        .about(name, "whenMaxChanges");
            }
        });
    }

    public static Builder named(String name) {
        return new Builder(name);
    }

    /** A builder that starts with this set's attributes and hooks, for a {@linkplain Source#patch patch}. */
    public Builder toBuilder() {
        Builder builder = named(name()).at(origin());
        builder.attributes.putAll(attributes);
        builder.parent = parent;
        builder.preExecute = preExecute;
        builder.preBaseChange = preBaseChange;
        builder.preChange = preChange;
        builder.postExecute = postExecute;
        return builder;
    }

    @Override
    protected Map<String, Object> parts() {
        Map<String, Object> parts = new LinkedHashMap<>(attributes);
        parts.put("extends", parent());
        parts.put("preExecute", Optional.ofNullable(preExecute));
        parts.put("preBaseChange", Optional.ofNullable(preBaseChange));
        parts.put("preChange", Optional.ofNullable(preChange));
        parts.put("postExecute", Optional.ofNullable(postExecute));
        return parts;
    }

    /** Those that it declares itself, in order. */
    public Map<String, AttributeOptions> attributes() {
        return attributes;
    }

    /** The full name of one that it declares. */
    public Attribute attribute(String name) {
        if (!attributes.containsKey(name)) {
            throw Names.unknown(this + " declares no attribute", name, attributes.keySet());
        }
        return Attribute.of(name() + "." + name);
    }

    /** The set that it extends. */
    public Optional<String> parent() {
        return Optional.ofNullable(parent);
    }

    /** Its oldest ancestor first, and itself last. */
    @Internal
    public List<AttributeSet> family(Registry registry) {
        List<AttributeSet> family = new ArrayList<>(List.of(this));
        for (String next = parent; next != null; next = family.get(0).parent) {
            AttributeSet ancestor = registry.get(KIND, next);
            if (family.contains(ancestor)) {
                throw mistake("extends a set that extends itself: " + Names.quote(next) + ".")
                        .about(next);
            }
            family.add(0, ancestor);
        }
        return family;
    }

    @Override
    protected Stream<Name> partNames(Name self) {
        return attributes.keySet().stream().map(attribute -> self.member(NameKind.ATTRIBUTE, attribute));
    }

    @Override
    protected void references(References references) {
        parent().ifPresent(name -> references.rule(KIND, name));
        for (AttributeOptions options : attributes.values()) {
            Stream.of(options.minAttribute(), options.maxAttribute())
                    .filter(Objects::nonNull)
                    .forEach(references::attribute);
        }
        references.require(registry -> registry.layout(List.of(this)));
        attributes.keySet().forEach(name -> references.require(registry -> checkIsNoMember(name, registry)));
    }

    private void checkIsNoMember(String name, Registry registry) {
        // Built-in members start with a small letter, so most games never make the features list theirs.
        if (Character.isUpperCase(name.charAt(0)) && registry.features().equals(FeatureSet.BUILT_IN)) {
            return;
        }
        registry.features().claimantOfEntityMember(name).ifPresent(feature -> {
            throw mistake("cannot have an attribute " + Names.quote(name)
                            + ", since every entity has a member of that name, from " + feature + ".")
                    .about(name);
        });
    }

    @Override
    public void plan(Blueprint blueprint) {
        blueprint.sets.add(blueprint.registry().get(KIND, name()));
    }

    /** Builds an attribute set. A parent's hook runs first, and the child's gets its result. */
    public static final class Builder extends Definition.Builder<Builder> {
        private final Map<String, AttributeOptions> attributes = new LinkedHashMap<>();
        private @Nullable String parent;
        private @Nullable Function<Executed, OptionalDouble> preExecute;
        private @Nullable ToDoubleFunction<Change> preBaseChange;
        private @Nullable ToDoubleFunction<Change> preChange;
        private @Nullable Consumer<Executed> postExecute;

        private Builder(String name) {
            super(KIND, name);
        }

        public Builder with(String attribute, double base) {
            return with(attribute, AttributeOptions.base(base));
        }

        public Builder with(String attribute, AttributeOptions options) {
            if (attributes.putIfAbsent(Names.check("an attribute", attribute), options) != null) {
                throw new CantripException(
                                "attribute set " + Names.quote(name()) + " declares " + Names.quote(attribute)
                                        + " twice.",
                                origin())
                        .concerning("attribute set " + Names.quote(name()))
                        .about(attribute);
            }
            return this;
        }

        /** Changes an attribute that the builder has already. */
        public Builder change(String attribute, UnaryOperator<AttributeOptions> how) {
            AttributeOptions old = attributes.get(attribute);
            if (old == null) {
                throw Names.unknown(
                        "attribute set " + Names.quote(name()) + " declares no attribute",
                        attribute,
                        attributes.keySet());
            }
            attributes.put(attribute, how.apply(old));
            return this;
        }

        public Builder extending(String set) {
            parent = set;
            return this;
        }

        /** Returns {@link Executed#keep}, {@link Executed#replace} or {@link Executed#veto}. */
        public Builder preExecute(Function<Executed, OptionalDouble> hook) {
            preExecute = Callbacks.given("'preExecute'", hook);
            return this;
        }

        /** Returns the base to store: {@link Change#to} to leave it be. */
        public Builder preBaseChange(ToDoubleFunction<Change> hook) {
            preBaseChange = Callbacks.given("'preBaseChange'", hook);
            return this;
        }

        /** Returns the current value to store: {@link Change#to} to leave it be. */
        public Builder preChange(ToDoubleFunction<Change> hook) {
            preChange = Callbacks.given("'preChange'", hook);
            return this;
        }

        /** The one hook that may act. */
        public Builder postExecute(Consumer<Executed> hook) {
            postExecute = Callbacks.given("'postExecute'", hook);
            return this;
        }

        public AttributeSet build() {
            return new AttributeSet(this);
        }
    }
}
