package dev.cantrip.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.attribute.AttributeOptions;
import dev.cantrip.attribute.Op;
import dev.cantrip.effect.Effects;
import dev.cantrip.effect.Magnitude;
import dev.cantrip.effect.Modifier;
import dev.cantrip.world.AttributeEvent;
import dev.cantrip.world.AttributeSet;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Game;
import dev.cantrip.world.TagEvent;
import dev.cantrip.world.Trait;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Sets, bounds, hooks and the steps of a change. */
class AttributesTest extends Fixture {
    private static final Attribute DAMAGE = Attribute.of("Damage");

    private Entity spawnWith(AttributeSet.Builder set) {
        return world.spawn("imp", game.define(set.build()));
    }

    @Test
    void anEntityHasOneSetOfAFamily() {
        game.define(
                AttributeSet.named("Tough").extending("Vitals").with("Grit", 1).build());
        game.define(AttributeSet.named("Frail").extending("Vitals").build());
        Entity imp = world.spawn();
        imp.addSet("Tough");
        assertThat(Stream.of("Tough", "Vitals", "Frail").map(imp::hasSet)).containsExactly(true, true, false);
        assertThat(imp.get("Vitals.Health") + imp.get("Tough.Grit")).isEqualTo(101);
        mistake(() -> imp.addSet("Frail"), "one family");
        mistake(() -> imp.addSet("Tough"), "twice");
        mistake(() -> imp.removeSet("Legs"), "has no attribute set 'Legs'");
        mistake(
                () -> game.define(AttributeSet.named("Again")
                        .extending("Vitals")
                        .with("Mana", 1)
                        .build()),
                "inherits");
    }

    @Test
    void aSharedShortNameNeedsItsSet() {
        goblin.addSet(game.define(AttributeSet.named("Shield").with("Health", 5).build())
                .name());
        mistake(() -> goblin.get(HEALTH), "'Vitals.Health' or 'Shield.Health'");
        hear(AttributeEvent.class);
        goblin.setBase("Shield.Health", 4);
        assertThat(log).containsExactly("Health 5>4");
    }

    @ParameterizedTest
    @ValueSource(strings = {"name", "base", "apply"})
    void anEntityMembersNameIsRefused(String name) {
        mistake(() -> Game.with(AttributeSet.named("Odd").with(name, 1).build()), name);
    }

    @Test
    void aParentsHookRunsFirstAndSeesOnlyItsOwnAttributes() {
        game.define(AttributeSet.named("Parent")
                .with("Old", 0)
                .preBaseChange(change -> change.to() + 1)
                .build());
        Entity imp = spawnWith(AttributeSet.named("Child")
                .extending("Parent")
                .with("New", 0)
                .preBaseChange(change -> change.to() * 10));
        imp.setBase("Old", 2);
        imp.setBase("New", 2);
        assertThat(List.of(imp.get("Old"), imp.get("New"))).containsExactly(30.0, 20.0);
    }

    @Test
    void modifiersOnARemovedSetLieDormantAndReturnSilently() {
        apply(lasting("Haste", Modifier.add(SPEED, Magnitude.source(ATTACK))));
        goblin.removeSet("Legs");
        hero.setBase(ATTACK, 30);
        hear(AttributeEvent.class);
        goblin.addSet("Legs", Map.of(SPEED, 5));
        assertThat(goblin.get(SPEED)).isEqualTo(35);
        assertThat(log).isEmpty();
    }

    @Test
    void aFallingBoundLowersTheBaseForGood() {
        hear(AttributeEvent.class);
        start(lasting("Curse", Modifier.subtract(MAX_HEALTH, 40))).remove();
        assertThat(goblin.base(HEALTH)).isEqualTo(60);
        assertThat(log).containsExactly("MaxHealth 100>60", "Health 100>60", "MaxHealth 60>100");
    }

    @Test
    void minWinsWhereBoundsCross() {
        goblin.setBase(MAX_HEALTH, -5);
        assertThat(List.of(goblin.get(HEALTH), goblin.base(HEALTH))).containsOnly(0.0);
    }

    @Test
    void aBoundThatLowersABaseSkipsPreBaseChange() {
        Entity imp = spawnWith(AttributeSet.named("Tank")
                .with("Fuel", AttributeOptions.base(9).max("Size"))
                .with("Size", 9)
                .preBaseChange(change -> {
                    log.add(change.attribute());
                    return change.to();
                }));
        imp.setBase("Size", 4);
        assertThat(imp.base("Fuel")).isEqualTo(4);
        assertThat(log).containsExactly("Size");
    }

    @Test
    void aBoundThatNamesAnAbsentAttributeIsNoBound() {
        Entity imp = spawnWith(AttributeSet.named("Tank")
                .with("Fuel", AttributeOptions.base(500).max("MaxHealth")));
        assertThat(imp.get("Fuel")).isEqualTo(500);
        imp.addSet("Vitals");
        assertThat(imp.base("Fuel")).isEqualTo(100);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void atSpawnBoundsWaitForEveryValueAndEffect(boolean reversed) {
        List<Trait> traits = new ArrayList<>(List.of(
                VITALS,
                Trait.value(HEALTH, 170),
                define(instant("Heal", Modifier.add(HEALTH, 20))),
                Trait.value(MAX_HEALTH, 130),
                define(lasting("Big", Modifier.add(MAX_HEALTH, 50)))));
        if (reversed) {
            Collections.reverse(traits);
        }
        Entity imp = world.spawn(traits.toArray(Trait[]::new));
        assertThat(List.of(imp.base(HEALTH), imp.get(HEALTH))).containsOnly(180.0);
    }

    @Test
    void aSpawnsEffectsAreHeardAndItsValuesAndTagsAreNot() {
        hear(AttributeEvent.class, TagEvent.class);
        world.spawn(
                VITALS,
                Trait.value(HEALTH, 500),
                Trait.tags("Fire"),
                define(lasting("Buff", Modifier.add(ARMOR, 1)).grants("Glow")));
        assertThat(log).containsExactly("Armor 20>21", "+Glow");
    }

    @Test
    void aSpawnsEffectIsNeverHeardToOverfill() {
        hear(AttributeEvent.class);
        world.spawn(VITALS, Trait.value(HEALTH, 90), define(instant("Heal", Modifier.add(HEALTH, 20))));
        assertThat(log).containsExactly("Health 90>100");
    }

    @Test
    void anExecutedChangeRunsItsStepsInOrder() {
        Entity imp = spawnWith(AttributeSet.named("Tank")
                .with("Fuel", AttributeOptions.base(10).max(30))
                .preExecute(change -> change.replace(change.magnitude() * 2))
                .preBaseChange(change -> {
                    log.add("base " + change.from() + " " + change.to());
                    return change.to() + 100;
                })
                .preChange(change -> {
                    log.add("current " + change.from() + " " + change.to());
                    return change.to() - 1;
                })
                .postExecute(change -> log.add(change.effect() + " " + change.source() + " " + change.magnitude())));
        hear(AttributeEvent.class);
        Effects.of(imp).apply(define(instant("Fill", Modifier.add(Attribute.of("Fuel"), 3))), hero);
        assertThat(log).containsExactly("base 10.0 16.0", "current 10.0 30.0", "Fuel 10>29", "Fill hero 6.0");
    }

    @Test
    void aVetoDropsOneChangeAndWritingABaseSkipsTheExecuteHooks() {
        Entity imp = spawnWith(AttributeSet.named("Tank")
                .with("Mana", 0)
                .preExecute(change -> change.op() == Op.ADD ? change.keep() : change.veto())
                .postExecute(change -> log.add(change.op().word())));
        imp.setBase(MANA, 5);
        Effects.of(imp).apply(define(instant("Both", Modifier.subtract(MANA, 1), Modifier.add(MANA, 2))));
        assertThat(imp.get(MANA)).isEqualTo(7);
        assertThat(log).containsExactly("add");
    }

    @Test
    void anUnchangedValueFiresNoEvent() {
        hear(AttributeEvent.class);
        apply(instant("Heal", Modifier.add(HEALTH, 5)));
        assertThat(log).isEmpty();
    }

    @Test
    void oneEffectsModifiersShowNoPassingDip() {
        hear(AttributeEvent.class);
        start(lasting("Trade", Modifier.subtract(MAX_HEALTH, 50), Modifier.add(MAX_HEALTH, 60)))
                .remove();
        assertThat(log).containsExactly("MaxHealth 100>110", "MaxHealth 110>100");
    }

    @Test
    void twoPathsFromOneValueShowNoPassingDip() {
        apply(lasting(
                "Down", Modifier.subtract(MAX_HEALTH, Magnitude.target(MANA).postAdd(-50))));
        apply(lasting("Up", Modifier.add(MAX_HEALTH, Magnitude.target(ARMOR).postAdd(-20))));
        apply(lasting("Link", Modifier.add(ARMOR, Magnitude.target(MANA).postAdd(-50))));
        hear(AttributeEvent.class);
        goblin.setBase(MANA, 80);
        assertThat(log).containsExactly("Mana 50>80", "Armor 20>50");
        assertThat(goblin.base(HEALTH)).isEqualTo(100);
    }

    @Test
    void nestedHitsOnAMetaAttributeDoNotMix() {
        Entity imp = spawnWith(AttributeSet.named("Hurt")
                .with("Damage", AttributeOptions.meta())
                .postExecute(change -> {
                    if (change.effect().equals("Hit")) {
                        Effects.of(change.entity()).apply("Echo");
                    }
                    log.add("sees " + change.entity().get(DAMAGE));
                }));
        define(instant("Echo", Modifier.add(DAMAGE, 3)));
        hear(AttributeEvent.class);
        Effects.of(imp).apply(define(instant("Hit", Modifier.add(DAMAGE, 10))));
        assertThat(log).containsExactly("Damage 0>10", "Damage 0>3", "sees 3.0", "sees 10.0");
        assertThat(imp.get(DAMAGE)).isZero();
    }
}
