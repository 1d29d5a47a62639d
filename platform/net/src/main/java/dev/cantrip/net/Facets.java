package dev.cantrip.net;

import dev.cantrip.ability.AbilityFacet;
import dev.cantrip.effect.EffectFacet;
import dev.cantrip.physics.BodyFacet;
import dev.cantrip.physics.HoldingFacet;
import dev.cantrip.physics.PoseFacet;
import dev.cantrip.state.MachineFacet;
import dev.cantrip.world.World;
import dev.cantrip.world.mirror.Facet;
import dev.cantrip.world.mirror.LinkFacet;
import dev.cantrip.world.mirror.TagFacet;
import java.util.List;

/** The parts of an entity besides its values, in the order they travel and are shown. */
final class Facets {
    /** In a mask of what follows, the values. Each facet has the next bit after the one before it. */
    static final int VALUES = 1;

    /** How many facets, from the first, a {@link Replica} keeps. */
    static final int KEPT = 3;

    final TagFacet tags;
    final EffectFacet effects;
    final AbilityFacet abilities;
    final List<Facet<?>> all;

    Facets(World world) {
        tags = new TagFacet(world);
        effects = new EffectFacet(world);
        abilities = new AbilityFacet(world);
        all = List.of(
                tags,
                effects,
                abilities,
                new LinkFacet(),
                new MachineFacet(world),
                new BodyFacet(world),
                new PoseFacet(world),
                new HoldingFacet(world));
    }

    static int bit(int index) {
        return 2 << index;
    }

    /** Does it go to an entity's owner, and to the others only by an option? */
    boolean isPersonal(Facet<?> facet) {
        return facet.equals(effects) || facet.equals(abilities);
    }
}
