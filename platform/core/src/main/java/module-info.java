/**
 * The rules engine. Its API is the packages that are exported to everyone. The rest are its machinery, which only
 * Cantrip's own modules may use.
 */
@SuppressWarnings("module") // The modules that it exports machinery to are built after it.
module dev.cantrip.core {
    requires static org.jspecify;

    exports dev.cantrip.ability;
    exports dev.cantrip.attribute;
    exports dev.cantrip.chance;
    exports dev.cantrip.clock;
    exports dev.cantrip.effect;
    exports dev.cantrip.error;
    exports dev.cantrip.feature;
    exports dev.cantrip.feature.member;
    exports dev.cantrip.feature.net;
    exports dev.cantrip.feature.prompt;
    exports dev.cantrip.feature.state;
    exports dev.cantrip.feature.value;
    exports dev.cantrip.gamedata;
    exports dev.cantrip.input;
    exports dev.cantrip.physics;
    exports dev.cantrip.place;
    exports dev.cantrip.proc;
    exports dev.cantrip.scenario;
    exports dev.cantrip.state;
    exports dev.cantrip.store;
    exports dev.cantrip.tag;
    exports dev.cantrip.trace;
    exports dev.cantrip.world;

    // Machinery that Cantrip's other modules use.
    exports dev.cantrip.attribute.formula to
            dev.cantrip.net;
    exports dev.cantrip.clock.streams to
            dev.cantrip.script,
            dev.cantrip.lab;
    exports dev.cantrip.input.feature to
            dev.cantrip.repl;
    exports dev.cantrip.rename to
            dev.cantrip.net,
            dev.cantrip.script;
    exports dev.cantrip.store.recent to
            dev.cantrip.script;
    exports dev.cantrip.world.calls to
            dev.cantrip.repl,
            dev.cantrip.net,
            dev.cantrip.script,
            dev.cantrip.runtime;
    exports dev.cantrip.world.narration to
            dev.cantrip.lab,
            dev.cantrip.repl;
    exports dev.cantrip.world.parts to
            dev.cantrip.net,
            dev.cantrip.runtime,
            dev.cantrip.repl;
    exports dev.cantrip.world.rules to
            dev.cantrip.plugin,
            dev.cantrip.net,
            dev.cantrip.script,
            dev.cantrip.runtime,
            dev.cantrip.lab,
            dev.cantrip.repl;
    exports dev.cantrip.world.saving to
            dev.cantrip.net,
            dev.cantrip.lab,
            dev.cantrip.repl;
    exports dev.cantrip.world.values to
            dev.cantrip.net,
            dev.cantrip.script,
            dev.cantrip.repl;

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
            dev.cantrip.scenario.ScenariosFeature,
            dev.cantrip.chance.ChanceFeature,
            dev.cantrip.gamedata.DataFeature,
            dev.cantrip.place.PlacesFeature,
            dev.cantrip.proc.ProcsFeature,
            dev.cantrip.feature.net.RelevanceFeature;
}
