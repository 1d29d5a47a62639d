package dev.cantrip.effect;

import dev.cantrip.world.Definition;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Kind;

/** What effects need of the subsystem, above them, whose abilities they grant. */
public interface Grants {
    /** Abilities, as far as an effect knows them: by name. */
    Kind<Definition> ABILITY = new Kind<>("ability", "ability", Definition.class);

    /** An effect that granted abilities has stopped doing so. */
    void grantsWithdrawn(Entity entity);
}
