package dev.cantrip.effect;

import dev.cantrip.error.Numbers;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Params;
import org.jspecify.annotations.Nullable;

/**
 * How an effect is applied. Start from {@link #DEFAULT} or {@link #from}.
 *
 * @param source null for the target itself
 * @param stacks how many one application adds
 */
public record SpecOptions(@Nullable Entity source, double level, Params params, int stacks) {
    public static final SpecOptions DEFAULT = new SpecOptions(null, 1, Params.none(), 1);

    public SpecOptions {
        Numbers.finite("'level'", level);
        Numbers.atLeastOne("'stacks'", stacks);
        params = Params.none().with(params);
    }

    public static SpecOptions from(Entity source) {
        return new SpecOptions(source, 1, Params.none(), 1);
    }

    public SpecOptions level(double value) {
        return new SpecOptions(source, value, params, stacks);
    }

    public SpecOptions param(String name, double value) {
        return new SpecOptions(source, level, params.with(name, value), stacks);
    }

    public SpecOptions param(String name, boolean value) {
        return new SpecOptions(source, level, params.with(name, value), stacks);
    }

    public SpecOptions param(String name, String value) {
        return new SpecOptions(source, level, params.with(name, value), stacks);
    }

    public SpecOptions param(String name, Entity value) {
        return new SpecOptions(source, level, params.with(name, value), stacks);
    }

    public SpecOptions stacks(int count) {
        return new SpecOptions(source, level, params, count);
    }
}
