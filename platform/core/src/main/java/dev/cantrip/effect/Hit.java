package dev.cantrip.effect;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.tag.TagSet;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Event;
import dev.cantrip.world.Params;

/** One execution of an effect: an instant application, or one tick. Costs and writes to a base are not hits. */
public final class Hit implements Event {
    private final Entity entity;
    private final SpecDetails spec;
    private final Entity source;
    private final Applied result;
    private final boolean periodic;

    Hit(Entity entity, SpecDetails spec, Entity source, Applied result, boolean periodic) {
        this.entity = entity;
        this.spec = spec;
        this.source = source;
        this.result = result;
        this.periodic = periodic;
    }

    /** The target. */
    public Entity entity() {
        return entity;
    }

    public Entity source() {
        return source;
    }

    public String effect() {
        return spec.rule.name();
    }

    public Params params() {
        return spec.params;
    }

    /** The effect's, the application's, and those that its executions added. */
    public TagSet tags() {
        return result.tags();
    }

    /** True for a tick. */
    public boolean periodic() {
        return periodic;
    }

    /** See {@link Applied#amount}. */
    public double amount(Attribute attribute) {
        return result.amount(attribute);
    }

    /** See {@link Applied#change}. */
    public double change(Attribute attribute) {
        return result.change(attribute);
    }

    @Override
    public String toString() {
        return (periodic ? "tick of " : "hit of ") + effect() + " on " + entity + ", from " + source();
    }
}
