dev.cantrip.world.feature.WorldFeature
dev.cantrip.effect.EffectsFeature
dev.cantrip.ability.AbilitiesFeature
dev.cantrip.state.MachinesFeature
dev.cantrip.physics.PhysicsFeature
dev.cantrip.input.InputFeature
dev.cantrip.scenario.ScenariosFeature
