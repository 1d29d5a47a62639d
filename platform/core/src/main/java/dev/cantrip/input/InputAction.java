package dev.cantrip.input;

import dev.cantrip.error.Names;
import dev.cantrip.error.Numbers;
import dev.cantrip.input.pipeline.Pipeline;
import dev.cantrip.tag.Tag;
import dev.cantrip.world.Definition;
import dev.cantrip.world.Kind;
import dev.cantrip.world.References;
import dev.cantrip.world.Vec3;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Something that a player can do, whatever key does it. */
public final class InputAction extends Definition {
    public static final Kind<InputAction> KIND = new Kind<>("inputAction", "input action", InputAction.class);

    /** The shape of its value. A boolean is true when its x is not zero. */
    public enum Type {
        BOOLEAN,
        AXIS1D,
        AXIS2D,
        AXIS3D;

        /** Zeroes the components beyond its dimension. */
        Vec3 narrow(Vec3 value) {
            return this == AXIS3D ? value : new Vec3(value.x(), this == AXIS2D ? value.y() : 0, 0);
        }

        /** {@code true}, {@code 0.5} or {@code [0, 1]}. */
        public String format(Vec3 value) {
            return switch (this) {
                case BOOLEAN -> Boolean.toString(!value.isZero());
                case AXIS1D -> Numbers.format(value.x());
                case AXIS2D -> "[" + Numbers.format(value.x()) + ", " + Numbers.format(value.y()) + "]";
                case AXIS3D -> value.toString();
            };
        }
    }

    final Pipeline pipeline;
    final Accumulation accumulation;
    final boolean consumes;
    final @Nullable Tag send;
    private final Type type;

    private InputAction(Builder builder) {
        super(builder);
        pipeline = builder.pipeline;
        accumulation = builder.accumulation;
        consumes = builder.consumes;
        send = builder.send;
        type = builder.type;
    }

    public static Builder named(String name) {
        return new Builder(name);
    }

    public Type type() {
        return type;
    }

    @Override
    public Map<String, String> describe() {
        Map<String, String> words = new LinkedHashMap<>();
        words.put("type", Names.word(type));
        words.put("modifiers", Pipeline.describeAll(pipeline.modifiers().stream()));
        words.put("triggers", Pipeline.describeAll(pipeline.triggers().stream()));
        words.put("accumulate", accumulation == Accumulation.SUM ? "" : Names.word(accumulation));
        words.put("consume", consumes ? "" : "no");
        words.put("send", Objects.toString(send, ""));
        words.values().removeIf(String::isEmpty);
        return Collections.unmodifiableMap(words);
    }

    @Override
    protected void references(References references) {
        references.tags(Stream.ofNullable(send).toList());
        ActionCycles.references(this, name(), pipeline, references);
    }

    /** Builds an input action. */
    public static final class Builder extends Definition.Builder<Builder> {
        private Pipeline pipeline = Pipeline.EMPTY;
        private Type type = Type.BOOLEAN;
        private Accumulation accumulation = Accumulation.SUM;
        private boolean consumes = true;
        private @Nullable Tag send;

        private Builder(String name) {
            super(KIND, name);
        }

        public Builder type(Type shape) {
            type = shape;
            return this;
        }

        /** They run after the mappings' own, on the accumulated value. */
        public Builder modifiers(InputModifier... more) {
            pipeline = pipeline.with(more);
            return this;
        }

        public Builder triggers(InputTrigger... more) {
            pipeline = pipeline.with(more);
            return this;
        }

        /** Takes the largest size of each component from its mappings, rather than their sum. */
        public Builder accumulateHighest() {
            accumulation = Accumulation.HIGHEST;
            return this;
        }

        /** Follows, on each axis, the mapping that became non-zero last and still is: the later in the list on a tie. */
        public Builder accumulateLatest() {
            accumulation = Accumulation.LATEST;
            return this;
        }

        /** Whether its keys are hidden from lower contexts. They are by default. */
        public Builder consume(boolean hides) {
            consumes = hides;
            return this;
        }

        /** Sent to the player's entity, with params x, y and z: when a boolean becomes triggered, and on each triggered frame of an axis. */
        public Builder send(String event) {
            send = Tag.of(event);
            return this;
        }

        public InputAction build() {
            return new InputAction(this);
        }
    }
}
