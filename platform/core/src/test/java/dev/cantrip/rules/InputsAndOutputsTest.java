package dev.cantrip.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.ability.Ability;
import dev.cantrip.effect.Calculation;
import dev.cantrip.effect.Effects;
import dev.cantrip.effect.Execution;
import dev.cantrip.effect.ExecutionEntry;
import dev.cantrip.effect.Inputs;
import dev.cantrip.effect.Magnitude;
import dev.cantrip.effect.Modifier;
import dev.cantrip.effect.Spec;
import dev.cantrip.effect.SpecOptions;
import dev.cantrip.tag.TagQuery;
import dev.cantrip.world.Params;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** All that an execution can ask of its inputs and outputs. */
class InputsAndOutputsTest extends Fixture {
    @Test
    void aPartyAnswersForItsSetsAndTags() {
        goblin.addTag("State.Burning");
        goblin.addTag("State.Stunned");
        List<Object> answers = new ArrayList<>();
        apply(instant("Ask")
                .execute((in, out) -> answers.addAll(List.of(
                        in.target().hasAttribute(SPEED),
                        in.source().hasAttribute(SPEED),
                        in.target().hasSet("Legs"),
                        in.source().hasSet("Legs"),
                        in.target().count("State"),
                        in.target().has(TagQuery.exact("State.Burning")),
                        in.target().has(TagQuery.exact("State")),
                        in.note("yes", true),
                        in.note("no", false)))));
        assertThat(answers).containsExactly(true, false, true, false, 2, true, false, true, false);
    }

    @Test
    void aLastingMagnitudeFollowsWhetherASetIsThere() {
        apply(lasting("Envy", Modifier.add(ARMOR, Magnitude.of(in -> in.source().hasSet("Legs") ? 5 : 0))));
        hero.addSet("Legs");
        assertThat(goblin.get(ARMOR)).isEqualTo(25);
    }

    @Test
    void aFollowedMagnitudeSeesWhichParamsThereAre() {
        apply(lasting("Ask", Modifier.add(ARMOR, Magnitude.of(in -> {
                    log.add(in.params().names() + " " + in.params().has("P") + " "
                            + in.params().has("Q"));
                    return 0;
                })))
                .params(Params.of("P", 1)));
        assertThat(log).containsExactly("[P] true false");
    }

    @Test
    void anExactAgainstIsTestedOnTheOtherPartyAndTheEffect() {
        Effects.of(hero)
                .apply(define(lasting(
                        "Slayer",
                        Modifier.add(ATTACK, 1).against(TagQuery.exact("Kind.Undead")),
                        Modifier.add(ATTACK, 2).against(TagQuery.exact("Fire")),
                        Modifier.add(ATTACK, 4).against(TagQuery.exact("Kind")))));
        goblin.addTag("Kind.Undead");
        apply(instant("Hit")
                .tags("Fire")
                .execute((in, out) -> out.subtract(HEALTH, in.source().get(ATTACK))));
        assertThat(goblin.get(HEALTH)).isEqualTo(100 - 13);
    }

    @Test
    void aScopedModifierCountsForItsOwnAttributeAndOnlyWhen() {
        game.define(Execution.named("look")
                .runs((in, out) ->
                        log.add(in.target().get(ARMOR) + " " + in.target().get(MANA))));
        goblin.addTag("Fire");
        apply(instant("Hit")
                .execute(ExecutionEntry.of("look")
                        .scopedTarget(
                                Modifier.add(ARMOR, 1).when(tag("Fire")),
                                Modifier.add(ARMOR, 2).when(tag("Glow")))));
        assertThat(log).containsExactly("21.0 50.0");
    }

    @Test
    void aNamedCalculationReadsItsSnapshotEvenInAScopedModifier() {
        game.define(Calculation.named("was")
                .snapshotSource(ATTACK)
                .computes(in -> in.source().get(ATTACK)));
        game.define(Execution.named("hit")
                .runs((in, out) -> out.subtract(HEALTH, in.target().get(ARMOR))));
        Spec spec = define(instant("Hit")
                        .execute(ExecutionEntry.of("hit")
                                .scopedTarget(Modifier.add(ARMOR, Magnitude.calculation("was")))))
                .spec(SpecOptions.from(hero));
        hero.setBase(ATTACK, 50);
        effects.apply(spec);
        assertThat(goblin.get(HEALTH)).isEqualTo(100 - (20 + 10));
    }

    @Test
    void eachOpIsAnOutput() {
        apply(instant("Mix").execute((in, out) -> {
            out.multiply(ARMOR, 3);
            out.divide(MANA, 5);
            out.override(ATTACK, 7);
        }));
        assertThat(List.of(goblin.get(ARMOR), goblin.get(MANA), goblin.get(ATTACK)))
                .containsExactly(60.0, 10.0, 7.0);
    }

    @Test
    void aTagFromOneExecutionIsGoneByTheNext() {
        assertThat(apply(instant("Crit").execute((in, out) -> out.tag("Hit.Critical")))
                        .tags()
                        .has("Hit.Critical"))
                .isTrue();
        assertThat(apply(instant("Plain").execute((in, out) -> {})).tags().has("Hit.Critical"))
                .isFalse();
    }

    @Test
    void noneOfItWorksOnceTheExecutionHasReturned() {
        List<Runnable> late = new ArrayList<>();
        apply(instant("Keep")
                .execute((in, out) -> late.addAll(List.of(
                        () -> in.target().get(ARMOR),
                        () -> in.target().has("Fire"),
                        () -> in.target().has(tag("Fire")),
                        () -> in.target().count("Fire"),
                        () -> out.add(ARMOR, 1),
                        () -> out.tag("Fire"),
                        out::succeed))));
        assertThat(late).hasSize(7).allSatisfy(call -> mistake(call::run, "valid only while it runs"));
    }

    @Test
    void anOutputMustBeFiniteAndAMagnitudeTooUnlessItIsADuration() {
        mistake(
                () -> apply(instant("Nan").execute((in, out) -> out.add(ARMOR, Double.NaN))),
                "The magnitude to add for Armor");
        Magnitude endless = Magnitude.of(in -> Double.POSITIVE_INFINITY);
        mistake(() -> apply(instant("Huge", Modifier.add(ARMOR, endless))), "the magnitude for Armor", "Its result");
        mistake(() -> apply(instant("Sure").chance(endless)), "the chance", "Its result");
        game.define(Calculation.named("broken").computes(in -> boom()));
        mistake(
                () -> apply(instant("Named").chance(Magnitude.calculation("broken"))),
                "calculation 'broken', as the chance");
        assertThat(start(instant("Long").duration(endless)).remaining()).isInfinite();
    }

    @Test
    void anEffectMayComputeManyModifiers() {
        apply(instant(
                "Many",
                IntStream.rangeClosed(1, 12)
                        .mapToObj(i -> Modifier.add(ARMOR, Magnitude.of(in -> i)))
                        .toArray(Modifier[]::new)));
        assertThat(goblin.get(ARMOR)).isEqualTo(20 + 12 * 13 / 2);
    }

    @Test
    void aConstantModifierStillHeedsWhenAndAgainst() {
        apply(instant("When", Modifier.add(ARMOR, 1).when(tag("Fire"))));
        apply(instant("Against", Modifier.add(ARMOR, 2).against(tag("Fire"))));
        assertThat(goblin.get(ARMOR)).isEqualTo(20);
    }

    @Test
    void eachApplicationHasItsOwnLevelAndSource() {
        define(instant("Say").execute((in, out) -> log.add(in.source().name() + " " + in.level())));
        effects.apply("Say", SpecOptions.from(hero));
        effects.apply("Say", SpecOptions.from(hero).level(2));
        effects.apply("Say", SpecOptions.from(goblin).level(2));
        assertThat(log).containsExactly("hero 1.0", "hero 2.0", "goblin 2.0");
    }

    @Test
    void everyComputationGivesItsInputsBackForTheNext() {
        Set<Inputs> seen = new HashSet<>();
        Magnitude one = Magnitude.of(in -> {
            seen.add(in);
            return in.source().get(ATTACK) / 10;
        });
        apply(instant("Hit").chance(one).execute((in, out) -> seen.add(in)));
        apply(lasting("Buff", Modifier.add(ARMOR, one)));
        apply(lasting("Pulse").period(one));
        hero.setBase(ATTACK, 20);
        world.advance(4);
        grant(Ability.named("Cast").cooldown(one)).activate("Cast");
        apply("Hit");
        assertThat(seen).hasSize(1);
    }

    @Test
    void aSnapshotOfOnePartyAloneIsReadAfterARestore() {
        game.define(Execution.named("source")
                .snapshotSource(ATTACK)
                .runs((in, out) -> log.add("" + in.source().get(ATTACK))));
        game.define(Execution.named("target")
                .snapshotTarget(ARMOR)
                .runs((in, out) -> log.add("" + in.target().get(ARMOR))));
        apply(lasting("Pulse").period(1).execute("source").execute("target"));
        hero.setBase(ATTACK, 1);
        goblin.setBase(ARMOR, 1);
        world.restore(world.snapshot());
        world.advance(1);
        assertThat(log).containsExactly("10.0", "20.0");
    }
}
