package dev.cantrip.physics;

import dev.cantrip.feature.Declarations;
import dev.cantrip.feature.Feature;
import dev.cantrip.feature.state.StateKey;
import dev.cantrip.store.NameKind;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Frames;
import dev.cantrip.world.World;

/** Bodies, containers and hands, as a feature. Games use {@link Body}, {@link Container} and {@link Hand}. */
public final class PhysicsFeature implements Feature {
    static final NameKind CHANNEL_NAMES = NameKind.undeclared("channel", "channel");
    static final StateKey<World, PhysicsSystem> SYSTEM =
            StateKey.perGame("physicsSystem", PhysicsSystem.class, PhysicsSystem::new);
    static final StateKey<Entity, Presence> PRESENCE = StateKey.perEntity(
            "physics", Presence.class, entity -> new Presence(new Hand(SYSTEM.of(entity.world()), entity)));

    @Override
    public void declare(Declarations game) {
        game.state(SYSTEM)
                .eachFrame(
                        Frames.Stage.PHYSICS,
                        PhysicsSystem::needsFrames,
                        (system, delta) -> system.simulation.step(delta))
                .eachFrame(
                        Frames.Stage.CONTAINERS,
                        system -> system.reconciler.hasWork(),
                        (system, delta) -> system.reconciler.reconcileDirty(system.simulation))
                .onClear(PhysicsSystem::forgetRules)
                .onReplaced(PhysicsSystem::stateReplaced);
        game.state(PRESENCE)
                .notFollowed()
                .onTagsChanged(presence -> systemOf(presence).tagsChanged(presence))
                .onEnd(presence -> systemOf(presence).destroying(presence))
                .onClear(presence -> systemOf(presence).clear(presence))
                .hooks()
                .storeAsData(
                        PhysicsWriter::write,
                        (presence, data, reader) -> systemOf(presence).read(presence.hand.entity(), data, reader));
        
        game.onDemand(PhysicsApi::declare);
        game.onDemand(PhysicsPrompt::declare);
    }

    private static PhysicsSystem systemOf(Presence presence) {
        return SYSTEM.of(presence.hand.entity().world());
    }
}
