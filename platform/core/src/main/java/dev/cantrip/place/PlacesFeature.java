package dev.cantrip.place;

import dev.cantrip.feature.Declarations;
import dev.cantrip.feature.Feature;
import dev.cantrip.feature.state.StateKey;
import dev.cantrip.world.Entity;
import dev.cantrip.world.World;

/** Positions, and finding entities by tags and distance, as a feature. Games use {@link Places}. */
public final class PlacesFeature implements Feature {
    static final StateKey<World, Places> PLACES = StateKey.perGame("placeIndex", Places.class, Places::new);
    static final StateKey<Entity, OwnPosition> OWN =
            StateKey.perEntity("ownPosition", OwnPosition.class, OwnPosition::new);

    @Override
    public void declare(Declarations game) {
        game.state(PLACES).onClear(Places::forget).onReplaced((places, undisturbed) -> places.forget());
        game.state(OWN)
                .stored(OwnPosition.CODEC, OwnPosition::save, OwnPosition::load)
                .sent(OwnPosition.CODEC, OwnPosition::save, OwnPosition::show)
                .notFollowed()
                .outlivesEntity()
                .onEnd(OwnPosition::tellIndex);
        game.onDemand(PlacesApi::declare);
    }
}
