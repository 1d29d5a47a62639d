package dev.cantrip.effect;

import dev.cantrip.clock.Flicks;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Numbers;
import dev.cantrip.tag.Tag;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Params;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How an effect is applied. Start from {@link #DEFAULT} or {@link #from}.
 *
 * @param source null for the target itself
 * @param stacks how many one application adds
 * @param tags join the effect's own
 * @param modifiers come after the effect's own, and their magnitudes must be constants
 * @param duration in seconds, in place of a lasting effect's own; null for that
 */
public record SpecOptions(
        @Nullable Entity source,
        double level,
        Params params,
        int stacks,
        List<Tag> tags,
        List<Modifier> modifiers,
        @Nullable Double duration) {
    public static final SpecOptions DEFAULT = new SpecOptions(null, 1, Params.none(), 1);

    public SpecOptions {
        Numbers.finite("'level'", level);
        Numbers.atLeastOne("'stacks'", stacks);
        params = Params.none().with(params);
        tags = List.copyOf(tags);
        modifiers = List.copyOf(modifiers);
        for (int i = 0; i < modifiers.size(); i++) {
            if (modifiers.get(i).magnitude().constant().isEmpty()) {
                throw new CantripException("The modifier of " + modifiers.get(i).attribute()
                        + " must have a number as its magnitude, since it comes with an application.");
            }
        }
        if (duration != null) {
            Flicks.duration("'duration'", duration);
        }
    }

    public SpecOptions(@Nullable Entity source, double level, Params params, int stacks) {
        this(source, level, params, stacks, List.of(), List.of(), null);
    }

    public static SpecOptions from(Entity source) {
        return new SpecOptions(source, 1, Params.none(), 1);
    }

    public SpecOptions level(double value) {
        return new SpecOptions(source, value, params, stacks, tags, modifiers, duration);
    }

    public SpecOptions param(String name, double value) {
        return new SpecOptions(source, level, params.with(name, value), stacks, tags, modifiers, duration);
    }

    public SpecOptions param(String name, boolean value) {
        return new SpecOptions(source, level, params.with(name, value), stacks, tags, modifiers, duration);
    }

    public SpecOptions param(String name, String value) {
        return new SpecOptions(source, level, params.with(name, value), stacks, tags, modifiers, duration);
    }

    public SpecOptions param(String name, Entity value) {
        return new SpecOptions(source, level, params.with(name, value), stacks, tags, modifiers, duration);
    }

    public SpecOptions stacks(int count) {
        return new SpecOptions(source, level, params, count, tags, modifiers, duration);
    }

    public SpecOptions tags(String... more) {
        List<Tag> all = Stream.concat(tags.stream(), Tag.all(more).stream()).toList();
        return new SpecOptions(source, level, params, stacks, all, modifiers, duration);
    }

    public SpecOptions modifiers(Modifier... more) {
        List<Modifier> all = Stream.concat(modifiers.stream(), Stream.of(more)).toList();
        return new SpecOptions(source, level, params, stacks, tags, all, duration);
    }

    public SpecOptions duration(double seconds) {
        return new SpecOptions(source, level, params, stacks, tags, modifiers, seconds);
    }
}
