package dev.cantrip.effect;

import dev.cantrip.feature.Declarations;
import dev.cantrip.feature.Feature;
import dev.cantrip.feature.state.StateDeclaration;
import dev.cantrip.feature.state.StateKey;
import dev.cantrip.world.Entity;
import dev.cantrip.world.World;

/** Effects, as a feature. Games use {@link Effect} and {@link Effects}. */
public final class EffectsFeature implements Feature {
    static final StateKey<World, EffectSystem> SYSTEM =
            StateKey.perGame("effectSystem", EffectSystem.class, EffectSystem::new);
    static final StateKey<Entity, Effects> EFFECTS = StateKey.perEntity(
            "effects", Effects.class, entity -> new Effects(entity, EffectSystem.of(entity.world())));

    @Override
    public void declare(Declarations game) {
        game.state(SYSTEM).onClear(EffectSystem::clear);
        StateDeclaration<Entity, Effects> state = game.state(EFFECTS)
                .notFollowed()
                .onTagsChanged(EffectSystem::tagsChanged)
                .onTimeScaled(EffectSystem::timeScaled)
                .onEnd(EffectSystem::destroying)
                .onClear(Effects::clear)
                .cues(EffectSystem::cues);
        state.hooks().storeAsData(EffectSystem::write, EffectSystem::read);
        game.onDemand(later -> ClientEffects.declare(later, state));
        DelayedEffect.declare(game);
        game.onSend(EffectSystem::receive);

        game.onDemand(EffectApi::declare);
        game.onDemand(EffectPrompt::declare);
    }
}
