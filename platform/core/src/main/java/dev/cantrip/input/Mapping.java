package dev.cantrip.input;

import dev.cantrip.error.Names;
import dev.cantrip.input.pipeline.Pipeline;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Ties a key to an action. Each method returns a copy. */
public final class Mapping {
    final Pipeline pipeline;
    private final @Nullable Key key;
    private final String action;
    private final @Nullable String name;

    private Mapping(@Nullable Key key, String action, @Nullable String name, Pipeline pipeline) {
        this.key = key;
        this.action = action;
        this.name = name;
        this.pipeline = pipeline;
    }

    public static Mapping of(String key, String action) {
        return new Mapping(Key.of(key), action, null, Pipeline.EMPTY);
    }

    /** With no key: for a combo, or unbound until it is remapped. */
    public static Mapping of(String action) {
        return new Mapping(null, action, null, Pipeline.EMPTY);
    }

    /** A mapping with a name can be remapped. */
    public Mapping named(String remappableAs) {
        return new Mapping(key, action, Names.check("a mapping", remappableAs), pipeline);
    }

    public Mapping modifiers(InputModifier... more) {
        return new Mapping(key, action, name, pipeline.with(more));
    }

    public Mapping triggers(InputTrigger... more) {
        return new Mapping(key, action, name, pipeline.with(more));
    }

    /** Before any remap. */
    public Optional<Key> key() {
        return Optional.ofNullable(key);
    }

    public String action() {
        return action;
    }

    public Optional<String> name() {
        return Optional.ofNullable(name);
    }

    /** Its modifiers and triggers in words, or empty. */
    public String describePipeline() {
        return pipeline.toString();
    }

    @Override
    public String toString() {
        return (key == null ? "no key" : key) + " → " + action
                + (describePipeline().isEmpty() ? "" : " (" + describePipeline() + ")");
    }
}
