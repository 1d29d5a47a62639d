/**
 * The rules engine. Its API is the packages that are exported to everyone. The rest are its machinery, which only
 * Cantrip's own modules may use.
 */
@SuppressWarnings("module") // The modules that it exports machinery to are built after it.
module dev.cantrip.core {
    requires static org.jspecify;

    exports dev.cantrip.ability;
    exports dev.cantrip.attribute;
    exports dev.cantrip.clock;
    exports dev.cantrip.effect;
    exports dev.cantrip.error;
    exports dev.cantrip.feature;
    exports dev.cantrip.feature.member;
    exports dev.cantrip.feature.net;
    exports dev.cantrip.feature.prompt;
    exports dev.cantrip.feature.state;
    exports dev.cantrip.feature.value;
    exports dev.cantrip.input;
    exports dev.cantrip.physics;
    exports dev.cantrip.scenario;
    exports dev.cantrip.state;
    exports dev.cantrip.store;
    exports dev.cantrip.tag;
    exports dev.cantrip.trace;
    exports dev.cantrip.world;

    uses dev.cantrip.feature.Feature;
    uses dev.cantrip.physics.PhysicsEngine;
    uses dev.cantrip.scenario.Simulator;

    // In the order of META-INF/services, which serves the class path.
    provides dev.cantrip.feature.Feature with
            dev.cantrip.world.feature.WorldFeature,
            dev.cantrip.effect.EffectsFeature,
            dev.cantrip.ability.AbilitiesFeature,
            dev.cantrip.state.MachinesFeature,
            dev.cantrip.physics.PhysicsFeature,
            dev.cantrip.input.InputFeature,
            dev.cantrip.scenario.ScenariosFeature;
}
