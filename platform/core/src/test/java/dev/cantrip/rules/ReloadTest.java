package dev.cantrip.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.ability.Abilities;
import dev.cantrip.ability.Ability;
import dev.cantrip.attribute.AttributeOptions;
import dev.cantrip.effect.ActiveEffect;
import dev.cantrip.effect.AttributeMagnitude;
import dev.cantrip.effect.Effect;
import dev.cantrip.effect.EffectBuilder;
import dev.cantrip.effect.EffectEvent;
import dev.cantrip.effect.Magnitude;
import dev.cantrip.effect.Modifier;
import dev.cantrip.effect.Spec;
import dev.cantrip.effect.SpecOptions;
import dev.cantrip.effect.Stacking;
import dev.cantrip.tag.TagQuery;
import dev.cantrip.world.AttributeEvent;
import dev.cantrip.world.AttributeSet;
import dev.cantrip.world.CueEvent;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Reload;
import dev.cantrip.world.Snapshot;
import dev.cantrip.world.Source;
import dev.cantrip.world.TagEvent;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Changing the rules under a running world. */
class ReloadTest extends Fixture {
    private static Source rules(EffectBuilder... effects) {
        Source source = Source.named("rules");
        Stream.of(effects).forEach(effect -> source.add(effect.build()));
        return source;
    }

    @Test
    void stacksAndTimersCarryOverAndModifiersAreRecomputed() {
        game.load(rules(instant("Buff", Modifier.add(ARMOR, 5)).duration(10).stacking(Stacking.byTarget()), burn(10)));
        ActiveEffect buff =
                effects.apply("Buff", SpecOptions.DEFAULT.stacks(2)).active().orElseThrow();
        apply("Burn");
        world.advance(1.5);
        hear(AttributeEvent.class);
        game.load(rules(
                instant("Buff", Modifier.add(ARMOR, 7)).duration(99).stacking(Stacking.byTarget()),
                burn(10).modifiers(Modifier.subtract(MANA, 2))));
        assertThat(buff.remaining()).isEqualTo(8.5);
        world.advance(0.5);
        assertThat(log).containsExactly("Armor 30>34", "Health 99>98", "Mana 50>48");
    }

    @Test
    void theReportSaysWhatWasAddedChangedRemovedAndEnded() {
        Effect same = lasting("Same").build();
        game.load(rules(
                        lasting("Edited"),
                        lasting("Gone", Modifier.add(ARMOR, 5)).grants("Fire").cues("Glow"))
                .add(same));
        apply("Gone");
        hear(TagEvent.class, CueEvent.class, AttributeEvent.class);
        assertThat(game.load(rules(lasting("Edited").grants("Fire"), lasting("Fresh"))
                        .retired("effect", "Gone")
                        .add(same)))
                .isEqualTo(new Reload(
                        List.of("effect 'Fresh'"),
                        List.of("effect 'Edited'"),
                        List.of("effect 'Gone'"),
                        List.of("effect 'Gone' on goblin")));
        assertThat(log).containsExactly("-Fire", "Glow REMOVED", "Armor 25>20");
    }

    @Test
    void aMistakeOrAFailingMagnitudeLeavesTheOldRulesRunning() {
        game.load(rules(lasting("Buff", Modifier.add(ARMOR, 5))).on(TagEvent.class, event -> log.add("old")));
        ActiveEffect buff = apply("Buff").active().orElseThrow();
        String hash = world.hash();
        List<String> errors = errors();
        mistake(() -> game.load(rules(lasting("Buff").grants("Fier"))), "Did you mean 'Fire'?");
        mistake(
                () -> game.load(rules(lasting(
                        "Buff",
                        Modifier.add(ARMOR, Magnitude.of(in -> in.random().next("") + boom()))))),
                "Buff",
                "boom");
        mistake(
                () -> game.load(rules(lasting("Buff", Modifier.add(ARMOR, Magnitude.target(ARMOR))))),
                "depend on itself");
        assertThat(world.hash()).isEqualTo(hash);
        goblin.addTag("Fire");
        assertThat(log).containsExactly("old");
        assertThat(errors).isEmpty();
        assertThat(buff.remove()).isTrue();
        assertThat(goblin.get(ARMOR)).isEqualTo(20);
    }

    @Test
    void reorderedModifiersShowNoPassingDip() {
        game.load(rules(lasting("Buff", Modifier.add(MAX_HEALTH, 50), Modifier.add(ARMOR, 1))));
        apply("Buff");
        goblin.setBase(HEALTH, 150);
        game.load(rules(lasting("Buff", Modifier.add(ARMOR, 1), Modifier.add(MAX_HEALTH, 60))));
        assertThat(goblin.get(HEALTH)).isEqualTo(150);
    }

    @Test
    void aDormantModifierReturnsWithItsNewMagnitude() {
        game.load(rules(lasting("Haste", Modifier.add(SPEED, 10))));
        apply("Haste");
        goblin.removeSet("Legs");
        game.load(rules(lasting(
                "Haste",
                Modifier.add(SPEED, 30),
                Modifier.add(SPEED, Magnitude.target(SPEED).of(AttributeMagnitude.Part.BASE)))));
        goblin.addSet("Legs");
        assertThat(goblin.get(SPEED)).isEqualTo(230);
    }

    @Test
    void newConditionsTakeHoldAtOnce() {
        game.load(rules(lasting("Ward"), lasting("Aura").grants("Glow")));
        apply("Ward");
        apply("Aura");
        goblin.addTag("Fire");
        hear(EffectEvent.class);
        game.load(rules(
                lasting("Ward").removedWhen(tag("Fire")),
                lasting("Aura").grants("Glow").activeWhile(TagQuery.none("Fire"))));
        assertThat(log).containsExactly("Ward REMOVED 1", "Aura INHIBITED 1");
    }

    @Test
    void anEffectThatGainsAPeriodStartsTicking() {
        game.load(rules(lasting("Drain", Modifier.subtract(MANA, 5))));
        apply("Drain");
        game.load(rules(lasting("Drain", Modifier.subtract(MANA, 5)).period(1)));
        assertThat(goblin.get(MANA)).isEqualTo(50);
        world.advance(2);
        assertThat(goblin.base(MANA)).isEqualTo(40);
    }

    @Test
    void aSetKeepsItsValuesAndGainsNewAttributesAndBounds() {
        goblin.setBase(SPEED, 80);
        game.redefine(AttributeSet.named("Legs")
                .with("Jump", 3)
                .with("Speed", AttributeOptions.base(1).max(70))
                .build());
        assertThat(List.of(goblin.base(SPEED), goblin.get("Jump"))).containsExactly(70.0, 3.0);
    }

    @Test
    void aRunCarriesOverToTheFlickAndTakesItsNewSteps() {
        game.load(Source.named("rules")
                .add(Ability.named("Cast")
                        .cooldown(5)
                        .timeline(1, run -> log.add("old"))
                        .build()));
        Abilities.of(hero).grant("Cast");
        Abilities.of(hero).activate("Cast");
        world.advance(0.9995);
        String hash = world.hash();
        game.load(Source.named("rules")
                .add(Ability.named("Cast")
                        .cooldown(9)
                        .timeline(1, run -> log.add("new"))
                        .build()));
        assertThat(world.hash()).isEqualTo(hash);
        world.advance(0.0005);
        assertThat(log).containsExactly("new");
        assertThat(Abilities.of(hero).cooldown("Cast")).isEqualTo(4);
    }

    @Test
    void aRunWhoseAbilityIsGoneReleasesWhatItHeld() {
        define(lasting("Guard", Modifier.add(ARMOR, 5)));
        game.load(Source.named("rules")
                .add(Ability.named("Block")
                        .duration(9)
                        .grants("Fire")
                        .effects("Guard")
                        .build()));
        Abilities.of(hero).grant("Block");
        Abilities.of(hero).activate("Block");
        game.allowStateLoss(true);
        assertThat(game.unload("rules").ended()).containsExactly("ability 'Block' on hero");
        assertThat(hero.get(ARMOR)).isEqualTo(20);
        assertThat(hero.has("Fire")).isFalse();
    }

    @Test
    void aSpecMadeBeforeAReloadKnowsTheNewTags() {
        Spec spec = define(instant(
                        "Hit", Modifier.add(MANA, Magnitude.of(in -> in.tags().has("Frost") ? 1 : 2))))
                .spec(SpecOptions.from(hero));
        game.load(Source.named("more").tags("Frost"));
        effects.apply(spec);
        assertThat(goblin.get(MANA)).isEqualTo(52);
    }

    @Test
    void aDestroyedSourceWhoseSetIsGoneDoesNotSpoilSnapshots() {
        AttributeSet wings = AttributeSet.named("Wings").with("Lift", 1).build();
        game.load(Source.named("more").add(wings));
        Entity bat = world.spawn("bat", VITALS, wings);
        bat.destroy();
        game.unload("more");
        effects.apply(define(lasting("Curse", Modifier.add(ARMOR, Magnitude.source(ATTACK)))), bat);
        world.restore(world.snapshot());
        world.restore(Snapshot.of(world.snapshot().data()));
        assertThat(world.entity("goblin").orElseThrow().get(ARMOR)).isEqualTo(30);
    }

    @Test
    void aSnapshotThatNoLongerFitsRevivesNobody() {
        AttributeSet wings = AttributeSet.named("Wings").with("Lift", 1).build();
        game.load(Source.named("more").add(wings));
        Entity bat = world.spawn("bat", wings);
        Snapshot snapshot = world.snapshot();
        bat.destroy();
        game.unload("more");
        String hash = world.hash();
        mistake(() -> world.restore(snapshot), "bat", "Wings");
        assertThat(world.hash()).isEqualTo(hash);
        assertThat(List.of(bat.exists(), goblin.exists())).containsExactly(false, true);
    }
}
