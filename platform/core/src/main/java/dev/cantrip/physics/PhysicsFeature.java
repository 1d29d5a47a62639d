package dev.cantrip.physics;

import dev.cantrip.feature.Declarations;
import dev.cantrip.feature.Feature;
import dev.cantrip.feature.state.StateKey;
import dev.cantrip.physics.feature.PhysicsApi;
import dev.cantrip.physics.feature.PhysicsPrompt;
import dev.cantrip.place.PositionSource;
import dev.cantrip.store.NameKind;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Frames;
import dev.cantrip.world.World;

/** Bodies, containers and hands, as a feature. Games use {@link Body}, {@link Container} and {@link Hand}. */
public final class PhysicsFeature implements Feature {
    static final NameKind CHANNEL_NAMES = NameKind.undeclared("channel", "channel");
    static final StateKey<World, PhysicsSystem> SYSTEM =
            StateKey.perGame("physicsSystem", PhysicsSystem.class, PhysicsSystem::new);
    static final StateKey<Entity, EntityPhysics> ENTITIES =
            StateKey.perEntity("physics", EntityPhysics.class, EntityPhysics::new);

    @Override
    public void declare(Declarations game) {
        game.state(SYSTEM)
                .eachFrame(
                        Frames.Stage.PHYSICS,
                        PhysicsSystem::needsFrames,
                        (system, delta) -> system.simulation.step(delta))
                .eachFrame(
                        Frames.Stage.CONTAINERS,
                        system -> system.tracker.hasWork(),
                        (system, delta) -> system.tracker.reconcileDirty(system.simulation))
                .onClear(system -> system.loader.begin())
                .onReplaced(PhysicsSystem::stateReplaced);
        game.state(ENTITIES)
                .stored(SavedPhysics.CODEC, SavedPhysics::of, EntityPhysics::load)
                .sent(SentPhysics.CODEC, SentPhysics::of, ClientPhysics::show)
                .onTagsChanged(EntityPhysics::tagsChanged)
                .onEnd(EntityPhysics::destroying)
                .onClear(EntityPhysics::clear);
        game.provide(PositionSource.class, new BodyPositions());
        game.names(CHANNEL_NAMES);
        game.onDemand(PhysicsApi::declare);
        game.onDemand(PhysicsPrompt::declare);
    }
}
