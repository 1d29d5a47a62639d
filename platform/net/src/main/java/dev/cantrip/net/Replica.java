package dev.cantrip.net;

import dev.cantrip.ability.AbilityFacet;
import dev.cantrip.effect.EffectFacet;
import dev.cantrip.effect.Forecast;
import dev.cantrip.tag.TagCounts;
import dev.cantrip.world.Entity;
import dev.cantrip.world.mirror.Mirror;
import dev.cantrip.world.mirror.Values;
import java.util.List;

/** What a client has been told of one entity, by one part of the frames. Only those parts that predictions touch are kept. */
record Replica(
        Entity entity, Values values, TagCounts tags, List<EffectFacet.Shown> effects, AbilityFacet.Shown abilities) {
    static Replica blank(Entity entity) {
        return new Replica(
                entity, Values.NONE, entity.world().registry().tags().noCounts(), List.of(), new AbilityFacet.Shown());
    }

    /** This shared record, with what only the entity's owner is sent. */
    Replica with(Replica own) {
        return new Replica(entity, values.with(own.values), tags, own.effects, own.abilities);
    }

    Forecast forecast(Mirror mirror) {
        return new Forecast(entity, mirror, values, tags, effects);
    }

    void show(Facets facets, Mirror mirror) {
        values.show(entity, mirror);
        facets.tags.show(entity, tags, mirror);
        facets.effects.show(entity, effects, mirror);
        facets.abilities.show(entity, abilities, mirror);
    }
}
