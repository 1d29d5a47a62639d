package dev.cantrip.ability;

import dev.cantrip.effect.Grants;
import dev.cantrip.feature.Declarations;
import dev.cantrip.feature.Feature;
import dev.cantrip.feature.Receiver;
import dev.cantrip.feature.state.StateDeclaration;
import dev.cantrip.feature.state.StateKey;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Outcome;
import dev.cantrip.world.Reason;
import dev.cantrip.world.Sender;
import dev.cantrip.world.SentEvent;
import dev.cantrip.world.World;
import java.util.List;
import java.util.function.Supplier;

/** Abilities, as a feature. Games use {@link Ability} and {@link Abilities}. */
public final class AbilitiesFeature implements Feature {
    static final StateKey<World, AbilitySystem> SYSTEM =
            StateKey.perGame("abilitySystem", AbilitySystem.class, AbilitySystem::new);
    static final StateKey<Entity, Abilities> ABILITIES = StateKey.perEntity(
            "abilities", Abilities.class, entity -> new Abilities(entity, SYSTEM.of(entity.world())));

    @Override
    public void declare(Declarations game) {
        game.state(SYSTEM).onClear(AbilitySystem::forgetRules);
        StateDeclaration<Entity, Abilities> state = game.state(ABILITIES)
                .stored(SavedAbilities.CODEC, SavedAbilities::of, AbilityLoader::load)
                .onTagsChanged(abilities -> abilities.system.tagsChanged(abilities))
                .onRulesChanged(abilities -> abilities.system.rulesChanged(abilities))
                .onEnd(abilities -> abilities.system.destroying(abilities))
                .onTimeScaled(Abilities::timeScaled)
                .onClear(Abilities::clear)
                .cues(abilities -> abilities.system.cues(abilities));
        game.onDemand(later -> ClientAbilities.declare(later, state));
        game.onDemand(later -> ActivationRequests.declare(later));
        game.provide(Grants.class, entity -> SYSTEM.of(entity.world()).grantsWithdrawn(entity));
        game.onSend(new Receiver() {
            @Override
            public boolean receive(SentEvent event, Sender sender, List<Reason> reasons) {
                return SYSTEM.of(event.entity().world()).receive(event, sender, reasons);
            }

            @Override
            public Outcome around(SentEvent event, Supplier<Outcome> delivery) {
                return SYSTEM.of(event.entity().world()).deliver(event, delivery);
            }
        });

        game.onDemand(AbilityApi::declare);
        game.onDemand(AbilityPrompt::declare);
    }
}
