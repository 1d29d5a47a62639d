package dev.cantrip.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.ability.Abilities;
import dev.cantrip.ability.Ability;
import dev.cantrip.ability.AbilityEvent;
import dev.cantrip.attribute.Attribute;
import dev.cantrip.attribute.AttributeOptions;
import dev.cantrip.effect.Effect;
import dev.cantrip.effect.EffectEvent;
import dev.cantrip.effect.Effects;
import dev.cantrip.effect.Magnitude;
import dev.cantrip.effect.Modifier;
import dev.cantrip.effect.SpecOptions;
import dev.cantrip.tag.TagQuery;
import dev.cantrip.world.AttributeEvent;
import dev.cantrip.world.AttributeSet;
import dev.cantrip.world.Condition;
import dev.cantrip.world.CueEvent;
import dev.cantrip.world.Params;
import dev.cantrip.world.Reason;
import dev.cantrip.world.SentEvent;
import dev.cantrip.world.TagEvent;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Granting, activating and ending abilities, and sending events. */
class AbilitiesTest extends Fixture {
    private final Abilities abilities = Abilities.of(hero);

    @Test
    void everyFailedCheckIsReported() {
        grant(Ability.named("Cast")
                        .tags("Fire")
                        .duration(5)
                        .cooldown(5)
                        .cost(MANA, 50)
                        .requires(TagQuery.none("Glow"))
                        .guard(Condition.of(in -> !in.self().has("Glow"))))
                .activate("Cast");
        grant(Ability.named("Block").duration(5).grants("Glow").blocks(tag("Fire")))
                .activate("Block");
        assertThat(reasons(abilities.activate("Cast")))
                .containsExactly(
                        Reason.Kind.ACTIVE,
                        Reason.Kind.COOLDOWN,
                        Reason.Kind.COST,
                        Reason.Kind.BLOCKED,
                        Reason.Kind.TAGS,
                        Reason.Kind.GUARD);
        assertThat(reasons(Abilities.of(goblin).activate("Cast"))).containsExactly(Reason.Kind.UNGRANTED);
    }

    @ParameterizedTest
    @CsvSource({"Mana, 50, true", "Mana, 51, false", "Debt, 5, true", "Debt, 6, false"})
    void aCostMustLeaveTheBaseAtItsMinOrZero(String attribute, double cost, boolean affordable) {
        hero.addSet(game.define(AttributeSet.named("Purse")
                        .with("Debt", AttributeOptions.base(0).min(-5))
                        .build())
                .name());
        Effects.of(hero).apply(define(lasting("Buff", Modifier.add(Attribute.of(attribute), 99))));
        grant(Ability.named("Cast").cost(Attribute.of(attribute), cost));
        String hash = world.hash();
        assertThat(abilities.canActivate("Cast").ok()).isEqualTo(affordable);
        assertThat(world.hash()).isEqualTo(hash);
    }

    @Test
    void aRunStartsAndEndsInItsFixedOrder() {
        grant(Ability.named("Rest").tags("Hit").duration(9)).activate("Rest");
        define(lasting("Guard"));
        grant(Ability.named("Cast")
                .tags("Hit")
                .cost(MANA, 1)
                .grants("Fire")
                .effects("Guard")
                .cues("Glow")
                .cancels(tag("Hit"))
                .blocks(tag("Hit"))
                .activate(run -> log.add("activate"))
                .timeline(0, run -> log.add("step"))
                .end(run -> {
                    run.end();
                    log.add("end " + run.cancelled());
                }));
        hear(AttributeEvent.class, TagEvent.class, EffectEvent.class, CueEvent.class, AbilityEvent.class);
        abilities.activate("Cast");
        assertThat(log)
                .containsExactly(
                        "Mana 50>49",
                        "+Fire",
                        "Guard APPLIED 1",
                        "Glow ADDED",
                        "Rest CANCELLED",
                        "Cast ACTIVATED",
                        "activate",
                        "step",
                        "-Fire",
                        "Guard REMOVED 1",
                        "Glow REMOVED",
                        "end false",
                        "Cast ENDED");
    }

    @Test
    void aLateCommitThatCannotBeAffordedCancelsTheRun() {
        grant(Ability.named("Cast").cost(MANA, 30).cooldown(9).commitAt(1).timeline(1, run -> log.add("step")))
                .activate("Cast");
        assertThat(List.of(hero.get(MANA), abilities.cooldown("Cast"))).containsExactly(50.0, 0.0);
        hero.setBase(MANA, 29);
        hear(AbilityEvent.class);
        world.advance(1);
        assertThat(log).containsExactly("Cast CANCELLED");
        assertThat(abilities.cooldown("Cast")).isZero();
    }

    @Test
    void ticksAndStepsDueAtTheEndRunAndLaterOnesDoNot() {
        Effect mark = define(lasting("Mark"));
        grant(Ability.named("Cast")
                        .duration(2)
                        .period(1)
                        .tick(run -> log.add("tick"))
                        .timeline(2, run -> effects.apply(mark))
                        .timeline(3, run -> log.add("late")))
                .activate("Cast");
        world.advance(9);
        assertThat(log).containsExactly("tick", "tick");
        assertThat(active()).containsExactly("Mark");
    }

    @Test
    void chargesRefillOneAtATime() {
        grant(Ability.named("Dash").cooldown(4).charges(2)).activate("Dash");
        world.advance(1);
        abilities.activate("Dash");
        assertThat(abilities.cooldown("Dash")).isEqualTo(3);
        abilities.setCooldown("Dash", 1);
        world.advance(4.5);
        assertThat(abilities.charges("Dash")).isOne();
        world.advance(0.5);
        assertThat(abilities.charges("Dash")).isEqualTo(2);
    }

    @Test
    void aSharedCooldownHoldsOthersBackAndIsNeverShortened() {
        grant(Ability.named("Slow")
                        .sharedCooldown("Glow", Magnitude.of(1))
                        .commitAt(1)
                        .duration(1))
                .activate("Slow");
        grant(Ability.named("Big").sharedCooldown("Glow", Magnitude.of(5))).activate("Big");
        world.advance(1);
        assertThat(abilities.cooldown("Slow")).isEqualTo(4);
        assertThat(reasons(abilities.activate("Slow"))).containsExactly(Reason.Kind.COOLDOWN);
    }

    @Test
    void theNewestGrantsLevelCountsAndLosingTheLastCancels() {
        grant(Ability.named("Cast").duration(9).activate(run -> log.add("level " + run.level())));
        Effects.of(hero).apply(define(lasting("Tome").abilities("Cast")), SpecOptions.DEFAULT.level(3));
        abilities.activate("Cast");
        hear(AbilityEvent.class);
        abilities.revoke("Cast");
        abilities.revoke("Cast");
        assertThat(log).containsExactly("level 3.0");
        Effects.of(hero).remove("Tome");
        assertThat(log).endsWith("Cast CANCELLED");
    }

    @Test
    void itsEffectsTakeItsLevelAndParams() {
        define(lasting(
                "Guard",
                Modifier.add(ARMOR, Magnitude.of(in -> in.level() * in.params().get("P")))));
        grant(Ability.named("Cast").duration(1).effects("Guard")).grant("Cast", 3);
        abilities.activate("Cast", goblin, Params.of("P", 2));
        assertThat(hero.get(ARMOR)).isEqualTo(26);
    }

    @Test
    void theTargetIsTheOneGivenThenTheEventsSourceThenTheLinkThenTheOwner() {
        grant(Ability.named("Cast").trigger("Hit").cooldown(Magnitude.of(in -> {
            log.add(in.source().name() + ">" + in.target().name());
            return 0;
        })));
        abilities.activate("Cast");
        hero.setLink("target", world.spawn("imp"));
        hero.send("Hit");
        hero.send("Hit", goblin, Params.none());
        abilities.activate("Cast", hero);
        assertThat(log).containsExactly("hero>hero", "hero>imp", "hero>goblin", "hero>hero");
    }

    @Test
    void anEventReachesEffectsThenTheMostSpecificAbilityThenListeners() {
        assertThat(reasons(hero.send("Hit"))).containsExactly(Reason.Kind.UNHANDLED);
        hear(SentEvent.class);
        grant(Ability.named("Broad").trigger("Hit").activate(run -> log.add("broad")));
        grant(Ability.named("Narrow").trigger("Hit.Critical").activate(run -> log.add("narrow")));
        Effects.of(hero)
                .apply(define(lasting("Old")
                        .on("Hit", step -> log.add("old " + step.other() + " " + step.params()))
                        .on("Hit.Critical", step -> log.add("old again"))
                        .on("Fire", step -> log.add("never"))));
        Effects.of(hero).apply(define(lasting("New").on("Hit", step -> log.add("new"))));
        assertThat(hero.send("Hit.Critical", goblin, Params.of("P", 1)).ok()).isTrue();
        assertThat(log).containsExactly("old goblin P 1", "old again", "new", "narrow", "broad", "sent Hit.Critical");
    }

    @Test
    void aCostReachesHooksUnderTheAbilitysNameAndTags() {
        hero.addSet(game.define(AttributeSet.named("Purse")
                        .with("Gold", 5)
                        .postExecute(change -> log.add(change.effect() + " " + change.op() + " "
                                + change.tags().has("Fire")))
                        .build())
                .name());
        grant(Ability.named("Bribe").tags("Fire").cost(Attribute.of("Gold"), 1)).activate("Bribe");
        assertThat(log).containsExactly("Bribe SUBTRACT true");
    }
}
