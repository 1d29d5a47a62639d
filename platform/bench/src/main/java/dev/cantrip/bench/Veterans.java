package dev.cantrip.bench;

import dev.cantrip.effect.Effects;
import dev.cantrip.world.AttributeSet;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Game;
import dev.cantrip.world.Trait;
import java.util.function.Supplier;

/** Entities with 16 attributes and three active effects: a poison and two tagged buffs. */
final class Veterans {
    private Veterans() {}

    /** Defines the rules in a game that has {@link Workload#STATS}, and returns what spawns one. */
    static Supplier<Entity> spawner(Game game) {
        AttributeSet.Builder skills = AttributeSet.named("Skills");
        for (int i = Workload.STATS.attributes().size(); i < 16; i++) {
            skills.with("Skill" + i, i);
        }
        Trait[] traits = {
            Workload.STATS,
            game.define(skills.build()),
            CrowdStep.poison(game),
            CrowdStep.buff(game, "Bark"),
            CrowdStep.buff(game, "Stone")
        };
        return () -> game.world().spawn(traits);
    }

    static void check(Entity veteran) {
        Workload.expect("The number of attributes", 16, veteran.attributeNames().size());
        Workload.expect("The number of effects", 3, Effects.of(veteran).active().size());
        Workload.expect("Armor", 45, veteran.get(Workload.ARMOR));
    }
}
