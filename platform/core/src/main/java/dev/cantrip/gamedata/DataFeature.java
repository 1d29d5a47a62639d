package dev.cantrip.gamedata;

import dev.cantrip.feature.Declarations;
import dev.cantrip.feature.Feature;
import dev.cantrip.feature.state.StateKey;
import dev.cantrip.world.Entity;
import dev.cantrip.world.World;

/** A game's own state, on entities and the world, as a feature. Games use {@link GameData}. */
public final class DataFeature implements Feature {
    static final StateKey<Entity, Store> OF_ENTITY =
            StateKey.perEntity("entityData", Store.class, entity -> new Store(Holder.of(entity)));
    static final StateKey<World, Store> OF_WORLD =
            StateKey.perWorld("worldData", Store.class, world -> new Store(Holder.of(world)));
    static final StateKey<World, Mentions> MENTIONS =
            StateKey.perGame("dataMentions", Mentions.class, world -> new Mentions());

    @Override
    public void declare(Declarations game) {
        game.state(MENTIONS).onClear(Mentions::clear);
        game.state(OF_WORLD)
                .stored(SavedData.CODEC, Store::current, Store::load)
                .notFollowed();
        game.state(OF_ENTITY)
                .stored(SavedData.CODEC, Store::current, Store::load)
                .notFollowed()
                .outlivesEntity()
                .onEnd(Store::end);
        game.onDemand(DataApi::declare);
        game.onDemand(DataText::declare);
    }
}
