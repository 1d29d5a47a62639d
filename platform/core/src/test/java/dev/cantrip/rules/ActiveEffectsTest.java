package dev.cantrip.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.effect.ActiveEffect;
import dev.cantrip.effect.Effect;
import dev.cantrip.effect.EffectEvent;
import dev.cantrip.effect.Effects;
import dev.cantrip.effect.Execution;
import dev.cantrip.effect.Magnitude;
import dev.cantrip.effect.Modifier;
import dev.cantrip.effect.Spec;
import dev.cantrip.effect.SpecOptions;
import dev.cantrip.effect.Stacking;
import dev.cantrip.world.CueEvent;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Explanations;
import dev.cantrip.world.Game;
import dev.cantrip.world.Limits;
import dev.cantrip.world.Params;
import dev.cantrip.world.Reason;
import dev.cantrip.world.Source;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What an entity's list of effects keeps track of as they come, restack and go. */
class ActiveEffectsTest extends Fixture {
    @Test
    void removingByNameEndsThoseAndCountsThem() {
        ActiveEffect first = start(lasting("A"));
        ActiveEffect other = start(lasting("B"));
        apply("A");
        assertThat(effects.remove("A")).isEqualTo(2);
        assertThat(List.of(first.hasEnded(), other.hasEnded())).containsExactly(true, false);
        assertThat(other).hasToString("B on goblin");
        world.advance(1);
        assertThat(active()).containsExactly("B");
    }

    @Test
    void oneThatAListenerEndedFirstIsNotCounted() {
        apply(lasting("A"));
        ActiveEffect second = apply("A").active().orElseThrow();
        onEffect(EffectEvent.Change.REMOVED, second::remove);
        assertThat(effects.remove("A")).isEqualTo(1);
    }

    @Test
    void theLimitCountsWhatIsActiveNow() {
        game.setLimits(new Limits(100, 2, 64, 1000));
        ActiveEffect first = start(lasting("A"));
        apply("A");
        mistake(() -> apply("A"), "at the limit of 2 active effects");
        first.remove();
        assertThat(apply("A").ok()).isTrue();
    }

    @Test
    void anEndedEffectLeavesNoTimerBehind() {
        start(burn(5)).remove();
        List<Double> looks = new ArrayList<>();
        world.advanceUntil(() -> !looks.add(world.time()), 9);
        assertThat(looks).doesNotContain(1.0, 5.0);
    }

    @Test
    void aHandlerIsToldTheTimeSinceTheApplication() {
        world.advance(3);
        apply(burn(2).tick(step -> log.add("" + step.elapsed())));
        world.advance(2);
        assertThat(log).containsExactly("1.0", "2.0");
    }

    @Test
    void anEventThatNoHandlerWantsIsUnhandled() {
        apply(lasting("Listen").on("Fire", step -> {}));
        assertThat(List.of(goblin.send("Fire").ok(), goblin.send("Glow").ok())).containsExactly(true, false);
    }

    @Test
    void aSourceFromAnotherGameIsRefused() {
        Effect hit = define(instant("Hit"));
        Entity stranger = Game.with(hit).world().spawn("stranger");
        mistake(() -> effects.apply(hit, stranger), "stranger");
        mistake(() -> effects.apply(hit.spec(SpecOptions.from(stranger))), "stranger");
    }

    @Test
    void aComputedModifierNeedsItsAttributeFromTheStart() {
        Effect slow = define(lasting("Slow", Modifier.add(SPEED, Magnitude.source(ATTACK))));
        mistake(() -> Effects.of(hero).apply(slow), "effect 'Slow'", "hero has no attribute 'Speed'");
        assertThat(Effects.of(hero).active()).isEmpty();
    }

    @Test
    void aRestackFollowsItsNewSourceAndRestartsItsPeriod() {
        apply(lasting("Bond", Modifier.add(ARMOR, Magnitude.source(ATTACK)))
                .stacking(Stacking.byTarget().limit(1)));
        effects.apply("Bond");
        goblin.setBase(ATTACK, 30);
        assertThat(goblin.get(ARMOR)).isEqualTo(50);

        apply(burn(9).stacking(Stacking.byTarget().period(Stacking.Period.RESET))
                .tick(step -> log.add("" + world.time())));
        world.advance(0.5);
        apply("Burn");
        world.advance(1);
        assertThat(log).containsExactly("1.5");
    }

    @Test
    void aRestackThatWouldMakeACycleLeavesItFollowingTheOldSource() {
        apply(lasting("Bond", Modifier.add(ARMOR, Magnitude.source(ARMOR)))
                .stacking(Stacking.byTarget().limit(1)));
        mistake(() -> effects.apply("Bond"), "depend on itself");
        hero.setBase(ARMOR, 5);
        assertThat(goblin.get(ARMOR)).isEqualTo(25);
    }

    @Test
    void aRestackWithOtherParamsReachesWhatReadsThem() {
        apply(lasting("Mark").params(Params.of("P", 1)).stacking(Stacking.byTarget()));
        apply(lasting(
                "Reader",
                Modifier.add(
                        ARMOR,
                        Magnitude.of(in -> Effects.find(in.target(), "Mark", null)
                                .orElseThrow()
                                .params()
                                .get("P")))));
        effects.apply("Mark", SpecOptions.DEFAULT.param("P", 7));
        assertThat(goblin.get(ARMOR)).isEqualTo(27);
    }

    @Test
    void anOverflowThatEndsTheInstanceStartsANewOne() {
        define(instant("Burst").removes(tag("Fire")));
        ActiveEffect first = start(lasting("Heat")
                .tags("Fire")
                .stacking(Stacking.byTarget().limit(1).overflow(List.of("Burst"), false, false)));
        ActiveEffect second = apply("Heat").active().orElseThrow();
        assertThat(List.of(first.stacks(), second.stacks())).containsExactly(0, 1);
    }

    @Test
    void aRestoredEffectTakesBackItsCueOnlyIfThatWasShowing() {
        apply(lasting("Lit").cues("Glow"));
        apply(lasting("Dark").cues("Fire").activeWhile(tag("Kind.Undead")));
        world.restore(world.snapshot());
        hear(CueEvent.class);
        effects.remove("Dark");
        effects.remove("Lit");
        assertThat(log).containsExactly("Glow REMOVED");
    }

    @Test
    void aReloadEndsAnEffectThatIsInstantNow() {
        game.load(Source.named("rules").add(lasting("Buff").build()));
        apply("Buff");
        assertThat(game.load(Source.named("rules")
                                .retired("effect", "Buff")
                                .add(instant("Buff").build()))
                        .ended())
                .singleElement()
                .asString()
                .contains("Buff");
        assertThat(active()).isEmpty();
    }

    @Test
    void anEffectOrASpecFromBeforeAReloadUsesTheNewRules() {
        Effect hit = instant("Hit").execute("damage").build();
        game.load(Source.named("rules")
                .add(
                        hit,
                        Execution.named("damage").runs((in, out) -> log.add("old")),
                        instant("Tagged").build()));
        effects.apply(hit);
        Spec spec = world.registry().get(Effect.KIND, "Tagged").spec(SpecOptions.from(hero));
        game.load(Source.named("rules")
                .add(
                        hit,
                        Execution.named("damage").runs((in, out) -> log.add("new")),
                        instant("Tagged", Modifier.add(ARMOR, Magnitude.param("P")))
                                .params(Params.of("P", 3))
                                .build()));
        effects.apply(hit);
        effects.apply(spec);
        assertThat(log).containsExactly("old", "new");
        assertThat(goblin.get(ARMOR)).isEqualTo(23);
    }

    @Test
    void removedWhenAloneRefusesAnApplication() {
        goblin.addTag("Fire");
        assertThat(reasons(apply(lasting("Ice").removedWhen(tag("Fire"))))).containsExactly(Reason.Kind.TAGS);
        assertThat(apply(lasting("Steam").requires(tag("Glow"))).ok()).isFalse();
    }

    @Test
    void anEffectThatWouldMakeACycleLeavesNoModifier() {
        mistake(() -> apply(lasting("Loop", Modifier.add(ARMOR, Magnitude.target(ARMOR)))), "depend on itself");
        assertThat(Explanations.explain(goblin, ARMOR).render()).doesNotContain("Loop");
    }

    @Test
    void anOverflowThatDestroysTheTargetStillCountsAsApplied() {
        define(instant("Burst"));
        apply(lasting("Heat").stacking(Stacking.byTarget().limit(1).overflow(List.of("Burst"), false, false)));
        hear(EffectEvent.class);
        onEffect(EffectEvent.Change.APPLIED, () -> {
            if (goblin.exists()) {
                goblin.destroy();
            }
        });
        assertThat(apply("Heat").ok()).isTrue();
        assertThat(log).containsExactly("Burst APPLIED 1", "Heat REMOVED 1", "Heat APPLIED 1");
    }
}
