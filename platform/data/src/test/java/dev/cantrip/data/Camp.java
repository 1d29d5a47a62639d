package dev.cantrip.data;

import dev.cantrip.ability.Abilities;
import dev.cantrip.ability.Ability;
import dev.cantrip.attribute.Attribute;
import dev.cantrip.attribute.AttributeOptions;
import dev.cantrip.effect.Effect;
import dev.cantrip.effect.Effects;
import dev.cantrip.effect.Execution;
import dev.cantrip.effect.Magnitude;
import dev.cantrip.effect.Modifier;
import dev.cantrip.effect.SpecOptions;
import dev.cantrip.effect.Stacking;
import dev.cantrip.tag.TagQuery;
import dev.cantrip.world.AttributeSet;
import dev.cantrip.world.Definition;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Game;
import dev.cantrip.world.Params;
import dev.cantrip.world.Source;
import dev.cantrip.world.Trait;
import dev.cantrip.world.World;
import java.util.List;

/** Rules and a scene that use every part of a world's state. The format fixtures depend on them: only add. */
final class Camp {
    static final Attribute HEALTH = Attribute.of("Health");
    static final Attribute ARMOR = Attribute.of("Armor");
    static final Attribute POWER = Attribute.of("Power");

    private Camp() {}

    static AttributeSet.Builder vitals() {
        return AttributeSet.named("Vitals")
                .with("Health", AttributeOptions.base(100).min(0))
                .with("Armor", 10)
                .with("Power", 4);
    }

    static List<Definition> rules(AttributeSet vitals) {
        return List.of(
                vitals,
                Execution.named("scorch")
                        .snapshotSource(POWER)
                        .runs((in, out) -> out.subtract(HEALTH, in.source().get(POWER))),
                Effect.named("Burn")
                        .duration(4)
                        .period(1)
                        .grants("State.Burning")
                        .stacking(Stacking.byTarget())
                        .execute("scorch")
                        .build(),
                Effect.named("Rage")
                        .duration(9)
                        .modifiers(Modifier.add(POWER, 2).against(TagQuery.none("Kind.Undead")))
                        .build(),
                Effect.named("Song")
                        .untilRemoved()
                        .modifiers(Modifier.add(ARMOR, Magnitude.source(POWER).coefficient(0.1)))
                        .build(),
                Effect.named("Brace")
                        .untilRemoved()
                        .modifiers(Modifier.add(ARMOR, Magnitude.param("Amount")))
                        .build(),
                Ability.named("Smite")
                        .cooldown(5)
                        .sharedCooldown("Cooldown.Global", Magnitude.of(2))
                        .effects("Brace")
                        .timeline(2, run -> run.target().orElseThrow().setBase(POWER, 7))
                        .build());
    }

    static Game game(List<Definition> rules) {
        return Game.with(Source.named("camp")
                .tags("State.Burning", "Kind.Undead", "Cooldown.Global")
                .add(rules.toArray(Definition[]::new)));
    }

    static Game game() {
        return game(rules(vitals().build()));
    }

    static Game scene() {
        Game game = game();
        World world = game.world();
        AttributeSet vitals = game.registry().get(AttributeSet.KIND, "Vitals");
        world.seed(7);
        world.random().next("crit");
        Entity imp = world.spawn("imp", vitals);
        Entity hero = world.spawn("hero", vitals, Trait.value(HEALTH, 0.1 + 0.2), Trait.tags("Kind.Undead"));
        Entity goblin = world.spawn("gobelin \"é\"", vitals);
        hero.setLink("target", goblin);
        Effects.of(imp).apply("Rage");
        Effects.of(goblin).apply("Burn", SpecOptions.from(imp).stacks(2));
        Effects.of(hero).apply("Song", SpecOptions.from(goblin));
        Abilities.of(hero).grant("Smite", 3);
        Abilities.of(hero).activate("Smite", null, Params.of("Amount", 5));
        imp.destroy();
        world.advance(1.5);
        return game;
    }
}
