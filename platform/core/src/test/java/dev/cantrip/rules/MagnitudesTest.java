package dev.cantrip.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.attribute.Curve;
import dev.cantrip.attribute.Op;
import dev.cantrip.effect.ActiveEffect;
import dev.cantrip.effect.AttributeMagnitude;
import dev.cantrip.effect.Effect;
import dev.cantrip.effect.Effects;
import dev.cantrip.effect.Execution;
import dev.cantrip.effect.ExecutionEntry;
import dev.cantrip.effect.Magnitude;
import dev.cantrip.effect.Modifier;
import dev.cantrip.effect.Spec;
import dev.cantrip.effect.SpecOptions;
import dev.cantrip.effect.Stacking;
import dev.cantrip.world.AttributeEvent;
import dev.cantrip.world.AttributeSet;
import dev.cantrip.world.Condition;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Params;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Where numbers come from, when they are read, and what follows them. */
class MagnitudesTest extends Fixture {
    @ParameterizedTest
    @CsvSource({"0, 10, 10", "1, 10, 10", "2.5, 25, 10", "3, 30, 30", "9, 30, 30"})
    void aCurveIsReadAtTheLevelAndHoldsItsEnds(double level, double linear, double step) {
        Map<Integer, Integer> points = Map.of(1, 10, 3, 30);
        effects.apply(
                define(instant(
                        "Set",
                        Modifier.of(MANA, Op.OVERRIDE, Magnitude.of(Curve.linear(points))),
                        Modifier.of(ARMOR, Op.OVERRIDE, Magnitude.of(Curve.step(points))))),
                SpecOptions.DEFAULT.level(level));
        assertThat(List.of(goblin.get(MANA), goblin.get(ARMOR))).containsExactly(linear, step);
    }

    @ParameterizedTest
    @CsvSource({"CURRENT, 9, 65", "BASE, 9, 25", "BONUS, 9, 45", "CURRENT, 0, 35"})
    void anAttributeMagnitudeScalesThePartItNames(AttributeMagnitude.Part part, int upTo, double expected) {
        Effects.of(hero)
                .apply(define(lasting(
                        "Rage",
                        Modifier.add(ATTACK, 5),
                        Modifier.multiply(ATTACK, 2).channel(1))));
        apply(instant(
                "Set",
                Modifier.of(
                        MANA,
                        Op.OVERRIDE,
                        Magnitude.source(ATTACK)
                                .of(part)
                                .upTo(upTo)
                                .coefficient(2)
                                .preAdd(1)
                                .postAdd(3))));
        assertThat(goblin.get(MANA)).isEqualTo(expected);
    }

    @Test
    void aSpecTakesTheSourcesSnapshotsAndTagsWhenItIsMade() {
        game.define(Execution.named("look")
                .snapshotSource(ATTACK)
                .snapshotTarget(ARMOR)
                .runs((in, out) -> log.add(in.source().get(ATTACK) + " "
                        + in.source().has("Fire") + " " + in.source().get(MANA) + " "
                        + in.target().get(ARMOR) + " " + in.target().has("Fire"))));
        Spec spec =
                define(instant("Hit", Modifier.add(ARMOR, 1)).execute("look")).spec(SpecOptions.from(hero));
        hero.setBase(ATTACK, 99);
        hero.setBase(MANA, 1);
        hero.addTag("Fire");
        goblin.addTag("Fire");
        effects.apply(spec);
        effects.apply(spec);
        assertThat(log).containsExactly("10.0 false 1.0 20.0 true", "10.0 false 1.0 21.0 true");
    }

    @Test
    void aSnapshotKeepsItsModifiersAndFreezesWhenAndBounds() {
        hero.setBase(HEALTH, 50);
        hero.addTag("Glow");
        ActiveEffect bane = Effects.of(hero)
                .apply(define(lasting(
                        "Bane",
                        Modifier.add(HEALTH, 10).when(tag("Glow")),
                        Modifier.add(HEALTH, 20).against(tag("Kind.Undead")))))
                .active()
                .orElseThrow();
        game.define(Execution.named("look")
                .snapshotSource(HEALTH)
                .runs((in, out) -> log.add("" + in.source().get(HEALTH))));
        Spec spec = define(instant("Hit")
                        .execute("look")
                        .execute(ExecutionEntry.of("look").scopedSource(Modifier.multiply(HEALTH, 1.5))))
                .spec(SpecOptions.from(hero));
        hero.removeTag("Glow");
        bane.remove();
        hero.setBase(MAX_HEALTH, 1);
        effects.apply(spec);
        goblin.addTag("Kind.Undead");
        effects.apply(spec);
        assertThat(log).containsExactly("60.0", "90.0", "80.0", "100.0");
    }

    @Test
    void aCalculationSkipsPreChangeAndAGuardReadsTheStoredValue() {
        Entity imp = world.spawn(game.define(AttributeSet.named("Tank")
                .with("Mana", 0)
                .preChange(change -> Math.floor(change.to()))
                .build()));
        imp.setBase(MANA, 2.5);
        Effects.of(imp)
                .apply(define(instant("Look")
                        .guard(Condition.of(in -> log.add("" + in.self().get(MANA))))
                        .execute((in, out) -> log.add("" + in.target().get(MANA)))));
        assertThat(log).containsExactly("2.0", "2.5");
    }

    @Test
    void aLastingModifierFollowsWhatItLastRead() {
        apply(lasting(
                "Bond",
                Modifier.add(
                        ARMOR,
                        Magnitude.of(in -> in.target().has("State")
                                ? in.source().get(ATTACK)
                                : in.target().get(MANA)))));
        hear(AttributeEvent.class);
        goblin.setBase(MANA, 5);
        goblin.addTag("State.Stunned");
        goblin.setBase(MANA, 6);
        hero.setBase(ATTACK, 1);
        assertThat(log)
                .containsExactly("Mana 50>5", "Armor 70>25", "Armor 25>30", "Mana 5>6", "Attack 10>1", "Armor 30>21");
    }

    @Test
    void itFollowsAnotherEffectsParamsButNotItsStacksOrALink() {
        ActiveEffect mark = start(lasting("Mark").params(Params.of("Power", 1)).stacking(Stacking.byTarget()));
        goblin.setLink("friend", hero);
        apply(lasting(
                "Bond",
                Modifier.add(
                        ARMOR,
                        Magnitude.of(
                                in -> in.target().link("friend").orElseThrow().get(ATTACK)
                                        + Effects.find(in.target(), "Mark", null)
                                                .orElseThrow()
                                                .stacks())),
                Modifier.add(
                        MANA,
                        Magnitude.of(in -> Effects.find(in.target(), "Mark", null)
                                .orElseThrow()
                                .params()
                                .get("Power")))));
        hero.setBase(ATTACK, 99);
        apply("Mark");
        mark.setParam("Power", 7);
        assertThat(List.of(goblin.get(ARMOR), goblin.get(MANA))).containsExactly(31.0, 57.0);
    }

    @Test
    void anApplicationThatClosesACycleIsUndoneAndNamesIt() {
        apply(lasting("First", Modifier.add(ARMOR, Magnitude.target(MANA))));
        define(lasting("Second", Modifier.add(ATTACK, 1), Modifier.add(MANA, Magnitude.target(ARMOR)))
                .grants("Fire"));
        String hash = world.hash();
        mistake(() -> apply("Second"), "Second", "goblin.Mana ← goblin.Armor ← goblin.Mana");
        assertThat(world.hash()).isEqualTo(hash);
    }

    @Test
    void aBaseASnapshotAndAnEarlierChannelMakeNoCycle() {
        AttributeMagnitude armor = Magnitude.target(ARMOR);
        apply(lasting(
                "Self",
                Modifier.add(ARMOR, armor.of(AttributeMagnitude.Part.BASE)),
                Modifier.add(ARMOR, armor.snapshot()),
                Modifier.add(ARMOR, armor.upTo(0)).channel(1)));
        goblin.setBase(ARMOR, 1);
        assertThat(goblin.get(ARMOR)).isEqualTo(2 * (1 + 1 + 20));
    }

    @Test
    void aCycleThatAppearsOnRecomputingFailsAndTheLastValueStays() {
        List<String> errors = errors();
        apply(lasting(
                "Twist",
                Modifier.add(
                        ARMOR,
                        Magnitude.of(in -> in.target().has("Fire") ? in.target().get(ARMOR) : 1))));
        goblin.addTag("Fire");
        assertThat(goblin.get(ARMOR)).isEqualTo(21);
        assertThat(errors).singleElement().asString().contains("Twist", "depend on itself");
    }

    @Test
    void aBoundThatKeepsLoweringItsOwnBaseIsStopped() {
        mistake(
                () -> apply(lasting(
                        "Spiral",
                        Modifier.of(
                                MAX_HEALTH,
                                Op.OVERRIDE,
                                Magnitude.target(HEALTH)
                                        .of(AttributeMagnitude.Part.BASE)
                                        .coefficient(0.99)))),
                "goblin.Health",
                "was stopped");
    }

    @Test
    void aDestroyedSourceReadsAsItLastStoodAndTakesNoOutputs() {
        Effects.of(hero).apply(define(lasting("Rage", Modifier.add(ATTACK, 5)).grants("Fire")));
        hero.destroy();
        apply(instant("Hit").execute((in, out) -> {
            out.subtract(HEALTH, in.source().has("Fire") ? in.source().get(ATTACK) : 0);
            out.source().add(MANA, 1);
        }));
        assertThat(List.of(goblin.get(HEALTH), hero.get(MANA), hero.get(ATTACK)))
                .containsExactly(85.0, 50.0, 15.0);
    }

    @Test
    void anInstantEffectIgnoresStacksEverywhere() {
        effects.apply(
                define(instant("Hit", Modifier.add(MANA, 1))
                        .chance(Magnitude.of(in -> in.stacks() == 1 ? 1 : 0))
                        .execute((in, out) -> out.add(MANA, in.stacks()))),
                SpecOptions.DEFAULT.stacks(5));
        assertThat(goblin.get(MANA)).isEqualTo(52);
    }

    @Test
    void aLongChainOfDerivedValuesIsNoLevelOfNesting() {
        Effect echo = define(lasting("Echo", Modifier.of(ATTACK, Op.OVERRIDE, Magnitude.source(ATTACK))));
        Entity last = hero;
        for (int i = 0; i < 5000; i++) {
            Entity next = world.spawn(VITALS);
            Effects.of(next).apply(echo, last);
            last = next;
        }
        hero.setBase(ATTACK, 7);
        assertThat(last.get(ATTACK)).isEqualTo(7);
        game.redefine(lasting(
                        "Echo",
                        Modifier.of(
                                ATTACK, Op.OVERRIDE, Magnitude.source(ATTACK).postAdd(1)))
                .build());
        assertThat(last.get(ATTACK)).isEqualTo(5007);
    }

    @Test
    void aReloadThatMakesALongChainOfYoungerValuesFinishes() {
        Effect echo = define(lasting("Echo", Modifier.of(ATTACK, Op.OVERRIDE, 1)));
        Entity last = hero;
        for (int i = 0; i < 1500; i++) {
            Entity next = world.spawn(VITALS);
            Effects.of(last).apply(echo, next);
            last = next;
        }
        game.redefine(lasting(
                        "Echo",
                        Modifier.of(
                                ATTACK, Op.OVERRIDE, Magnitude.source(ATTACK).postAdd(1)))
                .build());
        assertThat(hero.get(ATTACK)).isEqualTo(1510);
    }
}
