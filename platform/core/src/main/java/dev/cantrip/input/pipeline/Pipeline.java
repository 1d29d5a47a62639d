package dev.cantrip.input.pipeline;

import dev.cantrip.error.Callbacks;
import dev.cantrip.error.CantripException;
import dev.cantrip.input.InputModifier;
import dev.cantrip.input.InputTrigger;
import dev.cantrip.world.Vec3;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The modifiers and triggers of a mapping or an action. */
public record Pipeline(List<InputModifier> modifiers, List<InputTrigger> triggers) {
    public static final Pipeline EMPTY = new Pipeline(List.of(), List.of());

    public Pipeline {
        modifiers.forEach(modifier -> Callbacks.given("A modifier", modifier));
        triggers.forEach(trigger -> Callbacks.given("A trigger", trigger));
    }

    public Pipeline with(InputModifier... more) {
        return new Pipeline(
                Stream.concat(modifiers.stream(), Arrays.stream(more)).toList(), triggers);
    }

    public Pipeline with(InputTrigger... more) {
        return new Pipeline(
                modifiers, Stream.concat(triggers.stream(), Arrays.stream(more)).toList());
    }

    public static boolean isChord(InputTrigger trigger) {
        return trigger instanceof BuiltInTrigger builtIn && builtIn.isChord();
    }

    public static Vec3 finite(Vec3 value) {
        if (!value.isFinite()) {
            throw new CantripException("Its result must be finite, not " + value + ".");
        }
        return value;
    }

    public Stream<String> actions() {
        return triggers.stream().flatMap(trigger -> trigger.actions().stream());
    }

    public Stream<String> chords() {
        return triggers.stream().filter(Pipeline::isChord).flatMap(trigger -> trigger.actions().stream());
    }

    /** A user's own modifier or trigger may change its result in any frame, so no frame can be skipped. */
    public boolean hasOwnCode() {
        return !modifiers.stream().allMatch(BuiltInModifier.class::isInstance)
                || !triggers.stream().allMatch(BuiltInTrigger.class::isInstance);
    }

    /** {@code negate, hold 0.5s}. */
    @Override
    public String toString() {
        return describeAll(Stream.concat(modifiers.stream(), triggers.stream()));
    }

    public static String describeAll(Stream<?> stages) {
        return stages.map(Pipeline::describe).collect(Collectors.joining(", "));
    }

    /** A lambda's {@code toString} is only a generated class name, so it is not shown. */
    public static String describe(Object stage) {
        return stage.getClass().isSynthetic() ? "Java code" : stage.toString();
    }
}
