package dev.cantrip.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.attribute.AttributeOptions;
import dev.cantrip.attribute.Op;
import dev.cantrip.effect.ActiveEffect;
import dev.cantrip.effect.Applied;
import dev.cantrip.effect.Effect;
import dev.cantrip.effect.Effects;
import dev.cantrip.effect.Execution;
import dev.cantrip.effect.Hit;
import dev.cantrip.effect.Magnitude;
import dev.cantrip.effect.Modifier;
import dev.cantrip.effect.Spec;
import dev.cantrip.effect.SpecOptions;
import dev.cantrip.world.AttributeSet;
import dev.cantrip.world.Entity;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What is remembered from one hit, to make the next one quick, must never show in that one. */
class RepeatedHitsTest extends Fixture {
    private final List<Double> seen = new ArrayList<>();

    private Effect snapshotOf(Attribute attribute) {
        Execution look = Execution.named("look")
                .snapshotSource(attribute)
                .runs((in, out) -> seen.add(
                        in.source().hasAttribute(attribute) ? in.source().get(attribute) : -1));
        return define(Effect.named("Look").execute(game.define(look).name()));
    }

    private ActiveEffect give(Entity entity, String name, Modifier modifier) {
        return Effects.of(entity)
                .apply(define(lasting(name, modifier)))
                .active()
                .orElseThrow();
    }

    @Test
    void aSnapshotSeesEachChangeToItsBaseAndModifiers() {
        Effect look = snapshotOf(ATTACK);
        effects.apply(look, hero);
        hero.setBase(ATTACK, 12);
        effects.apply(look, hero);
        ActiveEffect rage =
                give(hero, "Rage", Modifier.of(ATTACK, Op.ADD, Magnitude.of(5)).when(tag("Fire")));
        effects.apply(look, hero);
        ActiveEffect drill = give(hero, "Drill", Modifier.of(ATTACK, Op.ADD, Magnitude.target(ARMOR)));
        effects.apply(look, hero);
        hero.setBase(ARMOR, 30);
        effects.apply(look, hero);
        hero.addTag("Fire");
        effects.apply(look, hero);
        drill.remove();
        effects.apply(look, hero);
        rage.remove();
        effects.apply(look, hero);
        assertThat(seen).containsExactly(10.0, 12.0, 12.0, 32.0, 42.0, 47.0, 17.0, 12.0);
    }

    @Test
    void aSnapshotSeesItsBoundMove() {
        Effect look = snapshotOf(HEALTH);
        give(hero, "Vigour", Modifier.add(HEALTH, 50));
        effects.apply(look, hero);
        hero.setBase(MAX_HEALTH, 120);
        effects.apply(look, hero);
        assertThat(seen).containsExactly(100.0, 120.0);
    }

    @Test
    void aSnapshotIsTakenOnceItsSourceHasGainedTheAttribute() {
        Effect look = snapshotOf(SPEED);
        effects.apply(look, hero);
        hero.addSet("Legs");
        Spec inFlight = look.spec(SpecOptions.from(hero));
        hero.setBase(SPEED, 7);
        effects.apply(inFlight);
        effects.apply(look, hero);
        assertThat(seen).containsExactly(-1.0, 100.0, 7.0);
    }

    @Test
    void aHitLacksTheTagThatTheLastOneWithTheSameAmountHad() {
        Effect jab = define(Effect.named("Jab").execute((in, out) -> {
            out.subtract(MANA, 5);
            if (in.target().get(MANA) == 50) {
                out.tag("Hit.Critical");
            }
        }));
        assertThat(effects.apply(jab, hero).tags().has("Hit.Critical")).isTrue();
        assertThat(effects.apply(jab, hero).tags().has("Hit.Critical")).isFalse();
    }

    @ParameterizedTest
    @EnumSource(Op.class)
    void anExecutionsOneChangeIsMeasuredTheSameWhetherOrNotHitsAreHeard(Op op) {
        Attribute level = Attribute.of("Level");
        AttributeSet tank = game.define(AttributeSet.named("Tank")
                .with("Level", AttributeOptions.base(10).max(13))
                .build());
        Effect pour = define(Effect.named("Pour").execute((in, out) -> out.change(level, op, 4)));
        double asked = switch (op) {
            case ADD, ADD_FINAL -> 4;
            case SUBTRACT -> -4;
            case MULTIPLY, COMPOUND -> 30;
            case DIVIDE -> -7.5;
            case OVERRIDE -> -6;
        };
        Applied unheard = Effects.of(world.spawn(tank)).apply(pour);
        game.on(Hit.class, hit -> {});
        Applied heard = Effects.of(world.spawn(tank)).apply(pour);
        assertThat(List.of(unheard, heard)).allSatisfy(hit -> {
            assertThat(hit.amount(level)).isEqualTo(asked);
            assertThat(hit.change(level)).isEqualTo(Math.min(asked, 3));
        });
    }

    @Test
    void aMissNamesTheChanceThatItWasRolledAgainst() {
        define(Effect.named("Gamble").chance(Magnitude.param("Odds")));
        world.force("Gamble", false);
        assertThat(effects.apply("Gamble", SpecOptions.DEFAULT.param("Odds", 0.25)))
                .hasToString("refused: Gamble missed its chance of 25%.");
        assertThat(effects.apply("Gamble", SpecOptions.DEFAULT.param("Odds", 0.5)))
                .hasToString("refused: Gamble missed its chance of 50%.");
    }

    @Test
    void modifiersThatOnlyAddAndSubtractAreSummedApartAndOldestFirst() {
        define(lasting("Up", Modifier.of(ARMOR, Op.ADD, Magnitude.param("By"))));
        define(lasting("Down", Modifier.of(ARMOR, Op.SUBTRACT, Magnitude.param("By"))));
        var random = new SplittableRandom(18);
        for (int round = 0; round < 200; round++) {
            Entity entity = world.spawn(VITALS);
            double added = 0;
            double subtracted = 0;
            for (int i = 0; i < 6; i++) {
                boolean up = random.nextBoolean();
                double by = random.nextDouble(-50, 50);
                Effects.of(entity).apply(up ? "Up" : "Down", SpecOptions.DEFAULT.param("By", by));
                added += up ? by : 0;
                subtracted += up ? 0 : by;
                assertThat(entity.get(ARMOR)).isEqualTo(20 + added - subtracted);
            }
        }
    }

    @Test
    void aNameThatWasLookedUpMeansTheRuleThatHasItNow() {
        Effect first = define(instant("Armor", Modifier.add(MANA, 1)));
        AttributeSet set =
                game.define(AttributeSet.named("Armor").with("Plates", 1).build());
        assertThat(game.registry().get(Effect.KIND, "Armor")).isSameAs(first);
        assertThat(game.registry().get(AttributeSet.KIND, "Armor")).isSameAs(set);
        effects.apply("Armor");
        game.redefine(instant("Armor", Modifier.add(MANA, 10)).build());
        effects.apply("Armor");
        assertThat(goblin.get(MANA)).isEqualTo(61);

        mistake(
                () -> define(instant("Broken", Modifier.add(Attribute.of("Nothing"), 1))
                        .followUps(Effect.FollowUp.APPLIED, "Broken")),
                "Nothing");
        assertThat(game.registry().find(Effect.KIND, "Broken")).isEmpty();
    }
}
