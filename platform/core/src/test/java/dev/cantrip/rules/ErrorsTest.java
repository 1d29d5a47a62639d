package dev.cantrip.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.ability.Abilities;
import dev.cantrip.ability.Ability;
import dev.cantrip.attribute.Attribute;
import dev.cantrip.attribute.AttributeOptions;
import dev.cantrip.attribute.Op;
import dev.cantrip.effect.ActiveEffect;
import dev.cantrip.effect.Effect;
import dev.cantrip.effect.EffectBuilder;
import dev.cantrip.effect.EffectEvent;
import dev.cantrip.effect.Effects;
import dev.cantrip.effect.Execution;
import dev.cantrip.effect.ExecutionEntry;
import dev.cantrip.effect.Magnitude;
import dev.cantrip.effect.Modifier;
import dev.cantrip.effect.Stacking;
import dev.cantrip.tag.TagQuery;
import dev.cantrip.world.AttributeEvent;
import dev.cantrip.world.AttributeSet;
import dev.cantrip.world.Condition;
import dev.cantrip.world.CueEvent;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Reason;
import dev.cantrip.world.TagEvent;
import dev.cantrip.world.Trait;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Mistakes in calls and definitions, and failures of rules' code. */
class ErrorsTest extends Fixture {
    private static final Magnitude BOOM = Magnitude.of(in -> boom());

    @Test
    void aMistakeInACallThrowsAtOnceAndChangesNothing() {
        define(instant("Burst"));
        game.define(Ability.named("Cast").build());
        List<String> errors = errors();
        hero.destroy();
        String hash = world.hash();
        mistake(() -> goblin.addTag("State.Stuned"), "Did you mean 'State.Stunned'?");
        mistake(() -> goblin.get("Armour"), "goblin has no attribute 'Armour'. Did you mean 'Armor'?");
        mistake(() -> apply("burst"), "Did you mean 'Burst'?");
        mistake(() -> Abilities.of(goblin).activate("Cats"), "Did you mean 'Cast'?");
        mistake(() -> Abilities.of(goblin).level("Cats"), "Did you mean 'Cast'?");
        mistake(() -> goblin.setBase(MANA, Double.NaN), "NaN");
        mistake(() -> world.spawn("goblin"), "already");
        mistake(() -> world.spawn(VITALS, Trait.value("Helth", 1)), "Did you mean 'Health'?");
        mistake(() -> hero.addTag("Fire"), "destroyed");
        mistake(() -> Effects.of(hero).apply("Burst"), "destroyed");
        assertThat(world.hash()).isEqualTo(hash);
        assertThat(errors).isEmpty();
    }

    static Stream<Named<EffectBuilder>> effectsThatCouldNeverWork() {
        return Stream.of(
                Named.of("executions", lasting("Bad").execute((in, out) -> {})),
                Named.of("period", instant("Bad").period(1)),
                Named.of("grants", instant("Bad").grants("Fire")),
                Named.of("abilities", instant("Bad").abilities("Cast")),
                Named.of("stacking", instant("Bad").stacking(Stacking.byTarget())),
                Named.of("activeWhile", instant("Bad").activeWhile(TagQuery.all())),
                Named.of("immuneTo", instant("Bad").immuneTo(tag("Fire"))),
                Named.of("endsWithSource", instant("Bad").endsWithSource()),
                Named.of("on", instant("Bad").on("Fire", step -> {})),
                Named.of("tick", lasting("Bad").tick(step -> {})),
                Named.of("negated", lasting("Bad").negated(step -> {})),
                Named.of("period", lasting("Bad").period(0)),
                Named.of("duration", instant("Bad").duration(0)),
                Named.of("duration", instant("Bad").duration(-1)));
    }

    @Test
    void anEffectThatCouldNeverWorkIsAMistakeThatNamesTheOption() {
        effectsThatCouldNeverWork()
                .forEach(each -> mistake(each.getPayload()::build, "effect 'Bad'", "'" + each.getName() + "'"));
    }

    @Test
    void otherDefinitionsThatCouldNeverWorkAreMistakes() {
        game.define(AttributeSet.named("Hurt")
                .with("Damage", AttributeOptions.meta())
                .build());
        mistake(() -> define(lasting("Bad", Modifier.add(Attribute.of("Damage"), 1))), "meta");
        mistake(() -> Ability.named("Bad").duration(1).commitAt(2).build(), "commitAt");
        mistake(
                () -> game.define(AttributeSet.named("Loop")
                        .with("A", AttributeOptions.base(0).max("B"))
                        .with("B", AttributeOptions.base(0).min("A"))
                        .build()),
                "cycle",
                "Loop.A",
                "Loop.B");
    }

    static Stream<Named<Modifier>> failingModifiers() {
        return Stream.of(
                Named.of("boom", Modifier.add(ARMOR, BOOM)),
                Named.of("NaN", Modifier.add(ARMOR, Magnitude.of(in -> Double.NaN))),
                Named.of("'Power'", Modifier.add(ARMOR, Magnitude.param("Power"))),
                Named.of("'Speed'", Modifier.add(SPEED, 1)),
                Named.of("'Speed'", Modifier.add(ARMOR, Magnitude.target(SPEED))));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anApplicationWhoseModifierFailsDoesNothing(boolean lasts) {
        List<String> errors = errors();
        String hash = world.hash();
        failingModifiers().forEach(each -> {
            EffectBuilder effect =
                    (lasts ? lasting("Bad") : instant("Bad")).modifiers(Modifier.add(MANA, 1), each.getPayload());
            game.redefine(effect.build());
            errors.clear();
            assertThat(reasons(Effects.of(hero).apply("Bad"))).containsExactly(Reason.Kind.ERROR);
            assertThat(errors).singleElement().asString().contains("effect 'Bad'", each.getName(), ".java:");
            assertThat(world.hash()).isEqualTo(hash);
        });
    }

    @Test
    void dividingByZeroAndAComputedDurationOfZeroAreFailures() {
        mistake(
                () -> apply(instant("Split", Modifier.add(MANA, 1), Modifier.of(ARMOR, Op.DIVIDE, 0))),
                "Split",
                "zero");
        mistake(
                () -> apply(instant("Brief", Modifier.add(MANA, 1)).duration(Magnitude.of(in -> 0))),
                "Brief",
                "duration");
        assertThat(goblin.get(MANA)).isEqualTo(50);
    }

    @Test
    void aFailedTickDoesNothingAndTheEffectGoesOn() {
        List<String> errors = errors();
        assertThat(apply(burn(2).executeOnApply()
                                .modifiers(Modifier.add(MANA, Magnitude.of(in -> world.time() < 2 ? boom() : 1))))
                        .ok())
                .isTrue();
        world.advance(2);
        assertThat(goblin.get(HEALTH)).isEqualTo(99);
        assertThat(errors).hasSize(2);
    }

    @Test
    void aMagnitudeThatFailsOnRecomputingKeepsItsLastValueAndRecovers() {
        apply(lasting(
                "Ratio",
                Modifier.add(ARMOR, Magnitude.of(in -> 100 / in.target().get(MANA)))));
        mistake(() -> goblin.setBase(MANA, 0), "Ratio", "Infinity");
        assertThat(List.of(goblin.get(MANA), goblin.get(ARMOR))).containsExactly(0.0, 22.0);
        goblin.setBase(MANA, 10);
        assertThat(goblin.get(ARMOR)).isEqualTo(30);
    }

    @Test
    void aFailedExecutionKeepsWhatCameBeforeAndSkipsTheRest() {
        List<String> errors = errors();
        define(instant("After"));
        apply(lasting("Wet").tags("Fire"));
        game.define(Execution.named("damage").runs((in, out) -> {
            out.add(ARMOR, 1);
            out.source().add(SPEED, 1);
        }));
        hear(AttributeEvent.class, EffectEvent.class, CueEvent.class);
        apply(instant("Bad", Modifier.add(MANA, 1))
                .execute(ExecutionEntry.bare().conditional("After"))
                .execute("damage")
                .execute((in, out) -> log.add("later"))
                .cues("Glow")
                .removes(tag("Fire"))
                .followUps(Effect.FollowUp.APPLIED, "After"));
        assertThat(log).containsExactly("Mana 50>51");
        assertThat(errors)
                .singleElement()
                .asString()
                .contains("effect 'Bad'", "execution 'damage'", "hero has no attribute 'Speed'");
    }

    @ParameterizedTest
    @CsvSource({"preExecute, 0", "preBaseChange, 0", "preChange, 1", "postExecute, 1"})
    void aFailedHookDropsAtMostThatOneChange(String hook, double gold) {
        AttributeSet.Builder purse = AttributeSet.named("Purse").with("Gold", 0);
        goblin.addSet(game.define((switch (hook) {
                            case "preExecute" -> purse.preExecute(change -> change.replace(Double.NaN));
                            case "preBaseChange" -> purse.preBaseChange(change -> boom());
                            case "preChange" -> purse.preChange(change -> Double.POSITIVE_INFINITY);
                            default -> purse.postExecute(change -> boom());
                        })
                        .build())
                .name());
        mistake(
                () -> apply(instant("Pay", Modifier.add(Attribute.of("Gold"), 1), Modifier.add(MANA, 1))),
                hook,
                "Purse",
                "Pay");
        assertThat(List.of(goblin.get("Gold"), goblin.get(MANA))).containsExactly(gold, 51.0);
    }

    @Test
    void aGuardThatFailsOrDrawsCountsAsFalse() {
        List<String> errors = errors();
        assertThat(reasons(apply(
                        instant("Bad").guard(Condition.of(in -> world.random().chance(1, ""))))))
                .containsExactly(Reason.Kind.GUARD);
        assertThat(errors).singleElement().asString().contains("Bad", "guard", "random");
    }

    @Test
    void codeThatOnlyReadsCannotChangeTheWorld() {
        ActiveEffect buff = start(lasting("Buff"));
        grant(Ability.named("Cast"));
        List<Runnable> changes = new ArrayList<>(List.of(
                () -> goblin.setBase(MANA, 1),
                () -> goblin.addTag("Fire"),
                () -> goblin.removeSet("Legs"),
                () -> goblin.setLink("a", hero),
                () -> goblin.send("Fire"),
                goblin::destroy,
                world::spawn,
                () -> world.seed(1),
                () -> apply("Buff"),
                buff::remove,
                () -> buff.setRemaining(1),
                () -> buff.setParam("P", 1),
                () -> Abilities.of(hero).activate("Cast")));
        define(instant("Sneak").execute((in, out) -> changes.remove(0).run()));
        String hash = world.hash();
        while (!changes.isEmpty()) {
            mistake(() -> apply("Sneak"), "only read");
        }
        assertThat(world.hash()).isEqualTo(hash);
    }

    @Test
    void withNoErrorListenerTheOutermostCallFinishesThenThrowsTheFirst() {
        apply(burn(3).tick(step -> {
            throw new IllegalStateException("at " + world.time());
        }));
        mistake(() -> world.advance(5), "Burn", "tick", "at 1.0");
        assertThat(List.of(world.time(), goblin.get(HEALTH))).containsExactly(5.0, 97.0);
    }

    @Test
    void listenersRunInOrderPastOneThatFails() {
        game.on(TagEvent.class, event -> log.add("first"));
        game.on(TagEvent.class, event -> boom());
        game.on(TagEvent.class, event -> log.add("third"));
        mistake(() -> goblin.addTag("Fire"), "listener", "boom");
        assertThat(log).containsExactly("first", "third");
    }

    @Test
    void aChainIsCutOffPastSixtyFourLevelsWithOneError() {
        List<String> errors = errors();
        define(instant("Ping", Modifier.add(MANA, 1)).followUps(Effect.FollowUp.APPLIED, "Pong", "Pong"));
        apply(instant("Pong", Modifier.add(MANA, 1)).followUps(Effect.FollowUp.APPLIED, "Ping", "Ping"));
        assertThat(goblin.get(MANA)).as("the outermost call and 64 levels").isEqualTo(50 + 65);
        assertThat(errors).singleElement().asString().contains("Pong → Ping → Pong");
    }

    @Test
    void aFlatLoopIsCutOffPastAHundredThousandCallsAndTheNextCauseStartsAfresh() {
        List<String> errors = errors();
        define(instant("Add", Modifier.add(MANA, 1)));
        apply(burn(2).tick(step -> {
            for (int i = 0; i < 100_005; i++) {
                effects.apply("Add");
            }
        }));
        world.advance(2);
        assertThat(goblin.get(MANA)).isEqualTo(50 + 200_000);
        assertThat(errors).hasSize(2);
    }

    @Test
    void aLongChainOfEffectsThatEndWithTheirSourcesIsCutOffWithOneError() {
        List<String> errors = errors();
        Effect chain = define(lasting("Chain").grants("Fire").endsWithSource(TagQuery.none("Fire")));
        hero.addTag("Fire");
        for (int branch = 0; branch < 3; branch++) {
            Entity last = hero;
            for (int i = 0; i < 200; i++) {
                Entity next = world.spawn();
                Effects.of(next).apply(chain, last);
                last = next;
            }
        }
        hero.removeTag("Fire");
        assertThat(errors).singleElement().asString().contains("limit", "Chain");
    }
}
