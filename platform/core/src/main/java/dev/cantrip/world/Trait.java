package dev.cantrip.world;

import dev.cantrip.attribute.Attribute;
import java.util.Arrays;
import java.util.List;

/** Something that an entity is spawned with: an attribute set, an effect, an ability, tags or an initial value. */
public interface Trait {
    /** Checks it, and says what it adds, before the entity exists. */
    void plan(Blueprint blueprint);

    /** The rules of those names, each of which is a trait. */
    static <T extends Definition & Trait> Trait rules(Kind<T> kind, List<String> names) {
        return blueprint ->
                names.forEach(name -> blueprint.registry().get(kind, name).plan(blueprint));
    }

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
