package dev.cantrip.properties;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.ability.Abilities;
import dev.cantrip.ability.Ability;
import dev.cantrip.attribute.Attribute;
import dev.cantrip.effect.Effect;
import dev.cantrip.effect.EffectBuilder;
import dev.cantrip.effect.Effects;
import dev.cantrip.effect.Magnitude;
import dev.cantrip.effect.Modifier;
import dev.cantrip.effect.Side;
import dev.cantrip.effect.SpecOptions;
import dev.cantrip.effect.Stacking;
import dev.cantrip.proc.Proc;
import dev.cantrip.state.Machine;
import dev.cantrip.state.State;
import dev.cantrip.state.Transition;
import dev.cantrip.world.AttributeSet;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Game;
import dev.cantrip.world.Params;
import dev.cantrip.world.Registry;
import dev.cantrip.world.Snapshot;
import dev.cantrip.world.Source;
import dev.cantrip.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** Random play with time scales, speeds, clocks and delays, in spans that no flick divides. */
class OwnTimePropertiesTest {
    private static final Attribute COUNT = Attribute.of("Count");
    private static final Attribute HASTE = Attribute.of("Haste");
    private static final List<Double> SCALES = List.of(0.0, 0.1, 1 / 3.0, 0.7, 1.0, 1.0, 2.0, Math.PI, 37.0);
    private static final List<String> ABILITIES = List.of("Beam", "Blink", "Bash");
    private static final List<String> EFFECTS = List.of("Burn", "Bleed", "Poison", "Venom", "Spikes", "Parry");
    private static final int CALLS = 120;
    private static final int SEEDS = 2 * Integer.getInteger("cantrip.fuzz", 1);

    /** Leaves a mark that depends on the order and the time of all the marks so far. */
    private static void mark(Entity self, int kind) {
        self.setBase(COUNT, (self.base(COUNT) * 31 + kind + self.world().time()) % 1009);
    }

    private static EffectBuilder bleed(String name) {
        return Effect.named(name)
                .duration(2.3)
                .period(1.1)
                .partialTick()
                .modifiers(Modifier.add(COUNT, 1))
                .stacking(Stacking.byTarget().limit(3).expiry(Stacking.Expiry.EACH));
    }

    private static EffectBuilder spikes(String name) {
        Proc proc = Proc.of(Side.TAKEN, step -> mark(step.self(), 7)).cooldown(Magnitude.of(15 / 13.0));
        return Effect.named(name).duration(6).set(Proc.PROCS, List.of(proc));
    }

    private static Source rules() {
        return Source.named("rules")
                .tags("Turn", "Global")
                .add(
                        AttributeSet.named("Stats")
                                .with("Count", 0)
                                .with("Haste", 1.3)
                                .build(),
                        Ability.named("Beam")
                                .speed(Magnitude.source(HASTE))
                                .commitAt(0.5)
                                .cooldown(1)
                                .duration(3)
                                .period(3 / 7.0)
                                .tick(run -> mark(run.self(), 1))
                                .timeline(
                                        1,
                                        run -> run.self()
                                                .setTimeScale(run.self().base(COUNT) % 3))
                                .timeline(3, run -> mark(run.self(), 2))
                                .build(),
                        Ability.named("Blink")
                                .charges(Magnitude.source(HASTE).coefficient(2))
                                .cooldown(Magnitude.source(HASTE).postAdd(1))
                                .sharedCooldown("Global", Magnitude.of(0.3))
                                .build(),
                        Ability.named("Bash")
                                .clock("Turn")
                                .trigger("Turn")
                                .charges(2)
                                .cooldown(Magnitude.source(HASTE).postAdd(1))
                                .activate(run -> mark(run.self(), 3))
                                .build(),
                        Effect.named("Burn")
                                .duration(2)
                                .period(2 / 13.0)
                                .tick(step -> mark(step.self(), 5))
                                .build(),
                        bleed("Bleed").build(),
                        bleed("Venom").clock("Turn").build(),
                        Effect.named("Poison")
                                .clock("Turn")
                                .duration(2.5)
                                .period(1)
                                .stacking(Stacking.byTarget().limit(2).carry(0.5))
                                .tick(step -> mark(step.self(), 6))
                                .end(step -> step.self().send("Turn"))
                                .build(),
                        spikes("Spikes").build(),
                        spikes("Parry").clock("Turn").build(),
                        Machine.named("Lamp")
                                .states(
                                        State.named("Dark").after(10 / 13.0, Transition.to("Lit")),
                                        State.named("Lit")
                                                .enter(step -> mark(step.self(), 4))
                                                .after(0.5, Transition.to("Dark")))
                                .build());
    }

    private static <T> T pick(List<T> choices, SplittableRandom dice) {
        return choices.get(dice.nextInt(choices.size()));
    }

    private static void call(World world, SplittableRandom dice, int pieces) {
        if (world.entityCount() < 2) {
            Registry rules = world.registry();
            Entity entity = world.spawn(rules.get(AttributeSet.KIND, "Stats"), rules.get(Machine.KIND, "Lamp"));
            ABILITIES.forEach(Abilities.of(entity)::grant);
            return;
        }
        Entity entity = pick(world.entities(), dice);
        Entity other = pick(world.entities(), dice);
        Abilities abilities = Abilities.of(entity);
        double span = dice.nextInt(1, 20) / 13.0;
        switch (dice.nextInt(22)) {
            case 0, 1 -> entity.setTimeScale(pick(SCALES, dice));
            case 2 -> entity.setBase(HASTE, span);
            case 3, 4, 5, 6 -> abilities.activate(pick(ABILITIES, dice));
            case 7 -> abilities.reduceCooldown(pick(ABILITIES, dice), span);
            case 8 -> abilities.setCooldown(dice.nextBoolean() ? "Global" : pick(ABILITIES, dice), span);
            case 9 -> abilities.run("Beam").ifPresent(run -> run.delay(span));
            case 10, 11 -> entity.sendAfter(dice.nextInt(2) * span, "Turn", other, Params.none());
            case 12, 14, 15, 16 ->
                Effects.of(entity).applyAfter(dice.nextInt(2) * span, pick(EFFECTS, dice), SpecOptions.from(other));
            case 13 -> {
                if (dice.nextInt(4) == 0) {
                    entity.destroy();
                }
            }
            default -> {
                for (int piece = 0; piece < pieces; piece++) {
                    world.advance(span / pieces);
                }
            }
        }
    }

    private static List<String> hashes(long seed, int pieces, Consumer<Game> between) {
        List<String> hashes = new ArrayList<>();
        try (Game game = Game.with(rules())) {
            SplittableRandom dice = new SplittableRandom(seed);
            for (int call = 0; call < CALLS; call++) {
                call(game.world(), dice, pieces);
                between.accept(game);
                hashes.add(game.world().hash());
            }
        }
        return hashes;
    }

    private static void restore(Game game) {
        game.world().restore(Snapshot.of(game.world().snapshot().data()));
    }

    @Test
    void stepsRestoresAndReloadsChangeNothing() {
        for (long seed = 0; seed < SEEDS; seed++) {
            List<String> plain = hashes(seed, 1, game -> {});
            assertThat(hashes(seed, 7, game -> {})).as("seed %d in steps", seed).isEqualTo(plain);
            assertThat(hashes(seed, 1, OwnTimePropertiesTest::restore))
                    .as("seed %d restored", seed)
                    .isEqualTo(plain);
            assertThat(hashes(seed, 1, game -> game.load(rules())))
                    .as("seed %d reloaded", seed)
                    .isEqualTo(plain);
        }
    }
}
