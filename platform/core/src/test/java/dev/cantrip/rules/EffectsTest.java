package dev.cantrip.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.ability.Abilities;
import dev.cantrip.ability.Ability;
import dev.cantrip.ability.AbilityEvent;
import dev.cantrip.effect.ActiveEffect;
import dev.cantrip.effect.Applied;
import dev.cantrip.effect.Effect;
import dev.cantrip.effect.EffectEvent;
import dev.cantrip.effect.Effects;
import dev.cantrip.effect.Execution;
import dev.cantrip.effect.ExecutionEntry;
import dev.cantrip.effect.Magnitude;
import dev.cantrip.effect.Modifier;
import dev.cantrip.effect.SpecOptions;
import dev.cantrip.effect.Stacking;
import dev.cantrip.tag.TagQuery;
import dev.cantrip.world.AttributeEvent;
import dev.cantrip.world.Condition;
import dev.cantrip.world.CueEvent;
import dev.cantrip.world.Guard;
import dev.cantrip.world.Params;
import dev.cantrip.world.Reason;
import dev.cantrip.world.TagEvent;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Applying, executing, changing and ending effects. */
class EffectsTest extends Fixture {

    @Test
    void aRefusalListsEveryReasonAndRollsNothing() {
        apply(lasting("Ward").immuneTo(tag("State")).negated(step -> log.add("negated")));
        goblin.addTag("Glow");
        define(lasting("Stun")
                .grants("State.Stunned")
                .requires(tag("Fire"))
                .removedWhen(tag("Glow"))
                .guard(Condition.of(in -> false))
                .chance(0.5));
        String hash = world.hash();
        hear(EffectEvent.class);
        assertThat(reasons(apply("Stun")))
                .containsExactly(Reason.Kind.IMMUNE, Reason.Kind.TAGS, Reason.Kind.TAGS, Reason.Kind.GUARD);
        assertThat(log).containsExactly("Stun REFUSED 0");
        assertThat(world.hash()).isEqualTo(hash);
    }

    @Test
    void chanceIsRolledOnTheEffectsOwnStream() {
        world.force("Lucky", false);
        assertThat(reasons(apply(instant("Lucky").chance(1)))).containsExactly(Reason.Kind.CHANCE);
    }

    @Test
    void negatedIsToldToTheOldestImmuneEffect() {
        for (String name : List.of("Old", "New")) {
            effects.apply(define(lasting(name)
                    .immuneTo(tag("Fire"))
                    .negated(step -> log.add(name + " " + step.other() + " " + step.params()))));
        }
        apply(instant("Flame").tags("Fire").params(Params.of("Heat", 3)));
        assertThat(log).containsExactly("Old hero Heat 3");
    }

    @Test
    void aConditionsParamsAreLaidOverTheEffects() {
        game.define(Guard.named("look").tests(in -> log.add(in.self() + " " + in.other() + " " + in.params())));
        apply(instant("Hit").params(Params.of(Map.of("A", 1, "B", 2))).guard(Condition.of("look", Params.of("B", 3))));
        assertThat(log).containsExactly("goblin hero A 1, B 3");
    }

    @Test
    void aLastingEffectGivesThenAnnouncesThenTicksThenRemovesThenFollowsUp() {
        apply(lasting("Wet").tags("Fire"));
        define(instant("After"));
        hear(AttributeEvent.class, TagEvent.class, CueEvent.class, EffectEvent.class);
        apply(burn(3).executeOnApply()
                .grants("Fire")
                .cues("Glow")
                .removes(tag("Fire"))
                .followUps(Effect.FollowUp.APPLIED, "After"));
        assertThat(log)
                .containsExactly(
                        "+Fire",
                        "Glow ADDED",
                        "Burn APPLIED 1",
                        "Health 100>99",
                        "Glow EXECUTED",
                        "Wet REMOVED 1",
                        "After APPLIED 1");
        apply("Burn");
        assertThat(active()).containsExactly("Burn", "Burn");
    }

    @Test
    void executingRunsModifiersThenExecutionsThenTickThenCuesThenConditionals() {
        define(instant("Bonus"));
        apply(lasting("Tick", Modifier.add(MANA, 1), Modifier.add(ARMOR, Magnitude.target(MANA)))
                .period(1)
                .execute(ExecutionEntry.bare().conditional("Bonus"))
                .execute((in, out) -> {
                    out.add(MANA, 1);
                    out.add(ATTACK, in.target().get(MANA));
                })
                .execute((in, out) -> log.add("sees " + in.target().get(MANA)))
                .tick(step -> log.add("tick " + step.other() + " " + step.elapsed()))
                .cues("Glow"));
        hear(AttributeEvent.class, CueEvent.class, EffectEvent.class);
        world.advance(1);
        assertThat(log)
                .containsExactly(
                        "Mana 50>51",
                        "Armor 20>70",
                        "Mana 51>52",
                        "Attack 10>61",
                        "sees 52.0",
                        "tick hero 1.0",
                        "Glow EXECUTED",
                        "Bonus APPLIED 1");
    }

    @Test
    void outputsScaleWithStacksUnlessHandledAndScopedModifiersNever() {
        game.define(Execution.named("scaled")
                .runs((in, out) -> out.add(MANA, in.source().get(ATTACK))));
        game.define(Execution.named("handled").handlesStacks().runs((in, out) -> out.add(ARMOR, in.stacks())));
        effects.apply(
                define(burn(1).execute(ExecutionEntry.of("scaled").scopedSource(Modifier.add(ATTACK, 1)))
                        .execute("handled")
                        .stacking(Stacking.byTarget())),
                SpecOptions.from(hero).stacks(3));
        world.advance(1);
        assertThat(List.of(goblin.get(MANA), goblin.get(ARMOR))).containsExactly(83.0, 23.0);
    }

    @Test
    void conditionalEffectsNeedSuccessAndTheSourcesTags() {
        Stream.of("Won", "Lost", "Undead").forEach(name -> define(lasting(name)));
        game.define(Execution.named("win").runs((in, out) -> {
            out.succeed();
            out.tag("Hit.Critical");
        }));
        game.define(Execution.named("lose").runs((in, out) -> {}));
        goblin.addTag("Kind.Undead");
        Applied hit = apply(instant("Strike")
                .execute(ExecutionEntry.of("win").conditional("Won").conditional("Undead", tag("Kind.Undead")))
                .execute(ExecutionEntry.of("lose").conditional("Lost")));
        assertThat(active()).containsExactly("Won");
        assertThat(hit.tags().has("Hit")).isTrue();
    }

    @Test
    void aFollowUpKeepsSourceLevelAndParamsWithFreshSnapshotsAndOneStack() {
        define(lasting("After", Modifier.add(ARMOR, Magnitude.source(ATTACK).snapshot()))
                .stacking(Stacking.byTarget()));
        effects.apply(
                define(instant(
                                "Fuse",
                                Modifier.add(MANA, Magnitude.source(ATTACK).snapshot()))
                        .duration(1)
                        .stacking(Stacking.byTarget())
                        .followUps(Effect.FollowUp.EXPIRED, "After")
                        .followUps(Effect.FollowUp.REMOVED, "Fuse")),
                SpecOptions.from(hero).level(4).param("P", 2).stacks(3));
        hero.setBase(ATTACK, 1);
        world.advance(1);
        assertThat(effects.active())
                .singleElement()
                .extracting(ActiveEffect::source, ActiveEffect::level, ActiveEffect::params, ActiveEffect::stacks)
                .containsExactly(hero, 4.0, Params.of("P", 2), 1);
        assertThat(goblin.get(ARMOR)).isEqualTo(21);
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 1.1, 1.3, 1.7, 2.3, 13})
    void hasteLosesNoTick(double haste) {
        apply(burn(1).duration(Magnitude.of(in -> 6 / haste)).period(Magnitude.of(in -> 1 / haste)));
        world.advance(9);
        assertThat(goblin.get(HEALTH)).isEqualTo(94);
    }

    @Test
    void aComputedPeriodIsWorkedOutAgainAfterEachTick() {
        apply(lasting("Slowing", Modifier.add(ATTACK, 10))
                .period(Magnitude.target(ATTACK))
                .tick(step -> log.add("" + world.time())));
        world.advance(60);
        assertThat(log).containsExactly("10.0", "30.0", "60.0");
    }

    @Test
    void inhibitionWithdrawsEverythingWhileTheEffectAges() {
        game.define(Ability.named("Dash").build());
        ActiveEffect aura = start(instant("Aura", Modifier.add(ARMOR, 5))
                .duration(3)
                .grants("Fire")
                .cues("Glow")
                .abilities("Dash")
                .immuneTo(tag("Hit"))
                .on("Hit", step -> log.add("handled"))
                .activeWhile(TagQuery.none("State")));
        goblin.addTag("State.Stunned");
        world.advance(1);
        assertThat(List.of(
                        goblin.send("Hit").ok(),
                        apply(instant("Jab").tags("Hit")).ok()))
                .containsExactly(false, true);
        assertThat(Abilities.of(goblin).granted()).isEmpty();
        assertThat(aura.remaining()).isEqualTo(2);
        hear(AttributeEvent.class, TagEvent.class, CueEvent.class, EffectEvent.class);
        goblin.removeTag("State.Stunned");
        assertThat(log)
                .containsExactly("-State.Stunned", "-State", "Armor 20>25", "+Fire", "Glow ADDED", "Aura RESUMED 1");
    }

    @ParameterizedTest
    @CsvSource({"KEEP, 2.0 3.0", "RESET, 2.5", "EXECUTE, 1.5 2.5"})
    void resumingSetsTheRhythm(Effect.Resume resume, String times) {
        apply(burn(3).activeWhile(tag("Fire"))
                .resume(resume)
                .executeOnApply()
                .tick(step -> log.add("" + world.time())));
        world.advance(1.5);
        goblin.addTag("Fire");
        world.advance(9);
        assertThat(String.join(" ", log)).isEqualTo(times);
    }

    @Test
    void anEffectThatStartsInhibitedFiresOnlyAppliedButIsComputedThen() {
        hear(EffectEvent.class, CueEvent.class, AttributeEvent.class);
        world.force("roll", 3);
        apply(lasting("Aura", Modifier.add(ARMOR, Magnitude.of(in -> in.random().range(0, 10, "roll"))))
                .cues("Glow")
                .activeWhile(tag("Fire")));
        assertThat(log).containsExactly("Aura APPLIED 1");
        world.force("roll", 9);
        goblin.addTag("Fire");
        assertThat(goblin.get(ARMOR)).isEqualTo(23);
    }

    @Test
    void destroyingCancelsRunsAndEndsEffectsWithoutFollowUps() {
        define(instant("After"));
        Effects.of(hero)
                .apply(define(lasting("Own", Modifier.add(ARMOR, 1)).followUps(Effect.FollowUp.REMOVED, "After")));
        apply(lasting("Beam").endsWithSource().followUps(Effect.FollowUp.REMOVED, "After"));
        grant(Ability.named("Cast").duration(5)).activate("Cast");
        Abilities.of(goblin).grant("Cast");
        Abilities.of(goblin).activate("Cast", hero);
        hear(EffectEvent.class, AbilityEvent.class, AttributeEvent.class);
        hero.destroy();
        assertThat(log)
                .containsExactly(
                        "Cast CANCELLED", "Cast CANCELLED", "Own REMOVED 1", "Beam REMOVED 1", "After APPLIED 1");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anEffectWhoseSourceIsLostAlreadyIsAppliedThenRemoved(boolean destroyed) {
        if (destroyed) {
            hero.destroy();
        } else {
            hero.addTag("Fire");
        }
        hear(EffectEvent.class);
        assertThat(apply(lasting("Beam").endsWithSource(tag("Fire"))).ok()).isTrue();
        assertThat(log).containsExactly("Beam APPLIED 1", "Beam REMOVED 1");
    }

    @Test
    void remainingAndParamsCanBeWritten() {
        ActiveEffect shield = start(instant("Shield", Modifier.add(ARMOR, Magnitude.param("Left")))
                .params(Params.of("Left", 9))
                .duration(1));
        hear(EffectEvent.class, AttributeEvent.class);
        shield.setRemaining(Double.POSITIVE_INFINITY);
        world.advance(99);
        shield.setParam("Left", 4);
        shield.setRemaining(-1);
        assertThat(log).containsExactly("Armor 29>24", "Armor 24>20", "Shield EXPIRED 1");
        assertThat(shield)
                .extracting(ActiveEffect::stacks, ActiveEffect::remaining, ActiveEffect::remove)
                .containsExactly(0, 0.0, false);
    }

    @Test
    void removingByQueryMatchesTagsAndGrantsTogether() {
        apply(lasting("Both").tags("Fire").grants("Glow"));
        apply("Both");
        apply(lasting("One").tags("Fire"));
        assertThat(effects.remove(TagQuery.all("Fire", "Glow"))).isEqualTo(2);
        assertThat(active()).containsExactly("One");
    }
}
