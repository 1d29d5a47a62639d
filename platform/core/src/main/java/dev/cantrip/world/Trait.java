package dev.cantrip.world;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.error.Internal;
import java.util.Arrays;

/** Something that an entity is spawned with: an attribute set, an effect, an ability, tags or an initial value. */
public interface Trait {
    /** Checks it, and says what it adds, before the entity exists. */
    @Internal
    void plan(Blueprint blueprint);

    /** Held from the start. No listener hears of them. */
    static Trait tags(String... tags) {
        return blueprint ->
                Arrays.stream(tags).map(blueprint.registry().tags()::get).forEach(blueprint.tags::add);
    }

    /** An initial base value: bounded, but no hook or listener runs. */
    static Trait value(Attribute attribute, double base) {
        return blueprint -> blueprint.values.put(attribute, base);
    }

    static Trait value(String attribute, double base) {
        return value(Attribute.of(attribute), base);
    }
}
