package dev.cantrip.input;

import dev.cantrip.store.Name;
import dev.cantrip.world.Definition;
import dev.cantrip.world.Kind;
import dev.cantrip.world.References;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** The mappings of one situation, such as walking or driving. Mappings within a context never hide each other. */
public final class InputContext extends Definition {
    public static final Kind<InputContext> KIND = new Kind<>("inputContext", "input context", InputContext.class);

    private final List<Mapping> mappings;

    private InputContext(Builder builder) {
        super(builder);
        mappings = List.copyOf(builder.mappings);
    }

    public static Builder named(String name) {
        return new Builder(name);
    }

    public static Builder named(Enum<?> name) {
        return named(name.name());
    }

    public List<Mapping> mappings() {
        return mappings;
    }

    @Override
    protected Stream<Name> partNames(Name self) {
        return mappings.stream()
                .flatMap(mapping -> mapping.name().stream())
                .map(name -> Name.of(InputFeature.MAPPING_NAMES, name));
    }

    @Override
    protected void references(References references) {
        for (Mapping mapping : mappings) {
            references.rule(InputAction.KIND, mapping.action());
            ActionCycles.references(this, mapping.action(), mapping.pipeline, references);
        }
    }

    /** Builds an input context. */
    public static final class Builder extends Definition.Builder<Builder> {
        private final List<Mapping> mappings = new ArrayList<>();

        private Builder(String name) {
            super(KIND, name);
        }

        public Builder map(String key, String action) {
            return map(Mapping.of(key, action));
        }

        public Builder map(Mapping... more) {
            Collections.addAll(mappings, more);
            return this;
        }

        public InputContext build() {
            return new InputContext(this);
        }
    }
}
