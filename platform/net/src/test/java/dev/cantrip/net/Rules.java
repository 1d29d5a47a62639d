package dev.cantrip.net;

import dev.cantrip.ability.Abilities;
import dev.cantrip.ability.Ability;
import dev.cantrip.attribute.Attribute;
import dev.cantrip.attribute.AttributeOptions;
import dev.cantrip.attribute.Replicate;
import dev.cantrip.effect.Effect;
import dev.cantrip.effect.Effects;
import dev.cantrip.effect.Magnitude;
import dev.cantrip.effect.Modifier;
import dev.cantrip.effect.SpecOptions;
import dev.cantrip.effect.Stacking;
import dev.cantrip.input.InputAction;
import dev.cantrip.input.InputContext;
import dev.cantrip.input.InputTrigger;
import dev.cantrip.input.Mapping;
import dev.cantrip.physics.BodyOptions;
import dev.cantrip.physics.ContainerOptions;
import dev.cantrip.physics.Physics;
import dev.cantrip.physics.Shape;
import dev.cantrip.state.Machine;
import dev.cantrip.state.State;
import dev.cantrip.state.Transition;
import dev.cantrip.tag.TagQuery;
import dev.cantrip.world.AttributeEvent;
import dev.cantrip.world.AttributeSet;
import dev.cantrip.world.Condition;
import dev.cantrip.world.Definition;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Game;
import dev.cantrip.world.Params;
import dev.cantrip.world.PlayerEvent;
import dev.cantrip.world.Registry;
import dev.cantrip.world.Source;
import dev.cantrip.world.Vec3;
import dev.cantrip.world.World;
import java.util.List;
import java.util.function.Consumer;

/** A small game with something of everything that travels, or must not. */
final class Rules {
    static final Attribute HEALTH = Attribute.of("Health");
    static final Attribute MANA = Attribute.of("Mana");
    static final Attribute SPEED = Attribute.of("Speed");
    static final Attribute GOLD = Attribute.of("Gold");
    static final Attribute LUCK = Attribute.of("Luck");
    static final Attribute DAMAGE = Attribute.of("Damage");

    /** Health holds this for a moment, inside {@code postExecute}. */
    static final double PASSING = 77.123456789;

    static final List<String> ABILITIES = List.of("Bolt", "Dash", "Rage", "Mend", "Pray", "Smite", "Gamble");
    static final List<String> EFFECTS = List.of("Hit", "Slow", "Burn", "Haste", "Fury", "Charm", "Stun", "Gift");
    static final BodyOptions BALL = BodyOptions.of(Shape.sphere(0.2));
    static final BodyOptions BIN = BodyOptions.of(
                    new Shape.OpenBox(new Vec3(1, 1, 1), 0.05, Vec3.ZERO), new Shape.Capsule(0.2, 1, Vec3.ZERO))
            .container(ContainerOptions.volume(2, 2, 2).accepts("Coin"));

    private Rules() {}

    /** All the code of the rules, but for calculations, says that it ran. */
    static Game game(Consumer<String> ran) {
        Game game = Game.with(Source.named("rules")
                .tags(
                        "Coin",
                        "State.Stunned",
                        "State.Dashing",
                        "State.Alert",
                        "State.Furious",
                        "Shared.Magic",
                        "Event.Dash",
                        "Event.Noise",
                        "Event.Pray")
                .tags("Cue.Hit", "Cue.Burn", "Cue.Cast", "Cue.Trail", "Cue.Wind", "Cue.Heal", "Cue.Alert", "Cue.Fury")
                .add(sets(ran))
                .add(effects(ran))
                .add(abilities(ran))
                .add(controls(ran))
                .on(AttributeEvent.class, event -> ran.accept("listener"))
                .on(PlayerEvent.class, event -> ran.accept("listener")));
        Physics.of(game.world()).use(new Glide());
        return game;
    }

    static Entity fighter(World world, String name) {
        Registry rules = world.registry();
        Entity entity = world.spawn(name, rules.get(AttributeSet.KIND, "Vitals"), rules.get(Machine.KIND, "Watch"));
        ABILITIES.forEach(Abilities.of(entity)::grant);
        return entity;
    }

    private static Definition[] sets(Consumer<String> ran) {
        return new Definition[] {
            AttributeSet.named("Vitals")
                    .with("Health", AttributeOptions.base(100).min(0).max("MaxHealth"))
                    .with("MaxHealth", 100)
                    .with("Speed", 10)
                    .with("Mana", AttributeOptions.base(100).min(0).replicate(Replicate.OWNER))
                    .with("Gold", AttributeOptions.base(0).replicate(Replicate.OWNER))
                    .with("Luck", AttributeOptions.base(1).replicate(Replicate.NONE))
                    .with("Damage", AttributeOptions.meta())
                    .postExecute(change -> {
                        ran.accept("hook");
                        if (change.attribute().equals("Damage")) {
                            double left = change.entity().base(HEALTH) - Math.floor(change.magnitude());
                            change.entity().setBase(HEALTH, PASSING);
                            change.entity().setBase(HEALTH, left);
                        }
                    })
                    .build(),
            AttributeSet.named("Wings")
                    .with("Lift", 3)
                    .with("Fuel", AttributeOptions.base(5).replicate(Replicate.OWNER))
                    .build()
        };
    }

    private static Definition[] effects(Consumer<String> ran) {
        return new Definition[] {
            Effect.named("Hit")
                    .cues("Cue.Hit")
                    .execute((in, out) -> {
                        ran.accept("execution");
                        out.add(DAMAGE, 10 + in.source().getOr(LUCK, 0) % 1);
                    })
                    .build(),
            Effect.named("Slow")
                    .duration(1)
                    .modifiers(Modifier.multiply(SPEED, 0.5))
                    .build(),
            Effect.named("Haste")
                    .duration(5)
                    .modifiers(Modifier.multiply(SPEED, 2))
                    .cues("Cue.Wind")
                    .build(),
            Effect.named("Burn")
                    .duration(1)
                    .period(0.2)
                    .modifiers(Modifier.subtract(HEALTH, 1))
                    .cues("Cue.Burn")
                    .tick(step -> ran.accept("tick"))
                    .build(),
            Effect.named("Fury")
                    .duration(2)
                    .stacking(Stacking.byTarget().limit(3))
                    .modifiers(Modifier.add(SPEED, 1))
                    .grants("State.Furious")
                    .cues("Cue.Fury")
                    .activeWhile(TagQuery.none("State.Stunned"))
                    .build(),
            Effect.named("Charm")
                    .duration(0.5)
                    .params(Params.of("by", 0))
                    .modifiers(
                            Modifier.add(LUCK, Magnitude.param("by")),
                            Modifier.add(LUCK, Magnitude.source(LUCK).snapshot()))
                    .build(),
            Effect.named("Stun").duration(0.3).grants("State.Stunned").build(),
            Effect.named("Gift")
                    .duration(0.5)
                    .abilities("Bolt")
                    .endsWithSource()
                    .build(),
            Effect.named("Heal")
                    .modifiers(Modifier.add(HEALTH, 15))
                    .cues("Cue.Heal")
                    .build()
        };
    }

    private static Definition[] abilities(Consumer<String> ran) {
        return new Definition[] {
            Ability.named("Bolt")
                    .cost(MANA, 30)
                    .cues("Cue.Cast")
                    .requires(TagQuery.none("State.Stunned"))
                    .activate(run -> {
                        ran.accept("ability");
                        run.target()
                                .filter(Entity::exists)
                                .ifPresent(target -> Effects.of(target).apply("Hit", SpecOptions.from(run.self())));
                    })
                    .build(),
            Ability.named("Dash")
                    .cost(MANA, 10)
                    .cooldown(2)
                    .duration(1)
                    .grants("State.Dashing")
                    .effects("Haste")
                    .cues("Cue.Trail")
                    .cancelledWhen(TagQuery.of("State.Stunned"))
                    .trigger("Event.Dash")
                    .build(),
            Ability.named("Rage")
                    .duration(0.5)
                    .effects("Fury")
                    .cooldown(Magnitude.of(in -> 10 / (1 + in.source().get(SPEED))))
                    .charges(2)
                    .build(),
            Ability.named("Mend")
                    .effects("Heal")
                    .sharedCooldown("Shared.Magic", Magnitude.of(0.5))
                    .build(),
            Ability.named("Pray")
                    .net(Ability.Net.CONFIRMED)
                    .cost(MANA, 5)
                    .cues("Cue.Cast")
                    .trigger("Event.Pray")
                    .build(),
            Ability.named("Riposte")
                    .trigger("Event.Noise")
                    .cost(MANA, Magnitude.param("blow"))
                    .guard(Condition.of(in -> false))
                    .build(),
            Ability.named("Smite").net(Ability.Net.SERVER_ONLY).cost(MANA, 1).build(),
            Ability.named("Gamble")
                    .cost(LUCK, 50)
                    .cost(MANA, Magnitude.source(LUCK).coefficient(0))
                    .guard(Condition.of(in -> {
                        ran.accept("guard");
                        return true;
                    }))
                    .build()
        };
    }

    private static Definition[] controls(Consumer<String> ran) {
        return new Definition[] {
            Machine.named("Watch")
                    .states(
                            State.named("Calm").on("Event.Noise", "Alert"),
                            State.named("Alert")
                                    .grants("State.Alert")
                                    .cues("Cue.Alert")
                                    .enter(step -> ran.accept("state"))
                                    .states(
                                            State.named("Looking").after(0.2, Transition.to("Hunting")),
                                            State.named("Hunting"))
                                    .after(0.6, Transition.to("Calm")))
                    .build(),
            InputAction.named("dash").send("Event.Dash").build(),
            InputAction.named("pray").send("Event.Pray").build(),
            InputAction.named("look").type(InputAction.Type.AXIS2D).build(),
            InputContext.named("Field")
                    .map("D", "dash")
                    .map("P", "pray")
                    .map("Mouse2D", "look")
                    .map(Mapping.of("H", "dash").triggers(InputTrigger.hold(0.1)))
                    .build()
        };
    }
}
