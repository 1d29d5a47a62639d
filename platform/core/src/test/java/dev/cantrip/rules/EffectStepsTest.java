package dev.cantrip.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.effect.Magnitude;
import dev.cantrip.effect.Modifier;
import dev.cantrip.effect.SpecOptions;
import dev.cantrip.effect.Stacking;
import dev.cantrip.world.Explanations;
import dev.cantrip.world.Params;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The steps that applications and ticks leave in an explanation. */
class EffectStepsTest extends Fixture {
    @BeforeEach
    void trace() {
        game.trace().enable(true);
    }

    private List<String> steps() {
        return Explanations.explain(world)
                .lines()
                .map(line -> line.replaceAll("[ │├└]+", " ").strip())
                .toList();
    }

    @Test
    void aLastingEffectSaysHowLongAndWhatItHolds() {
        world.advance(3);
        apply(instant("Buff", Modifier.add(ARMOR, 5)).duration(4).stacking(Stacking.byTarget()));
        assertThat(steps()).contains("Buff hero → goblin, level 1", "lasts 4s", "goblin.Armor +5 while it lasts");
        effects.apply("Buff", SpecOptions.from(hero).stacks(2));
        assertThat(steps())
                .contains(
                        "Buff hero → goblin, level 1, 2 stacks",
                        "lasts 4s, 3 stacks",
                        "goblin.Armor +15 while it lasts");
        apply(lasting("Idle").period(2).activeWhile(tag("Glow")));
        assertThat(steps())
                .contains("lasts until removed, ticks every 2s, inhibited, since it is active only while Glow");
    }

    @Test
    void aTickIsAnExplanationOfItsOwn() {
        apply(burn(9).stacking(Stacking.byTarget()));
        world.advance(1);
        assertThat(steps()).first().isEqualTo("Burn hero → goblin, tick at 1s");
        apply("Burn");
        world.advance(1);
        assertThat(steps()).first().isEqualTo("Burn hero → goblin, tick at 2s, 2 stacks");
    }

    @Test
    void aRefusalAFailureAndARemovalAreSteps() {
        world.force("Rare", false);
        apply(instant("Rare").chance(0.25));
        assertThat(steps()).contains("refused Rare missed its chance of 25%.");
        errors();
        apply(instant("Broken").execute((in, out) -> boom()));
        assertThat(steps()).anyMatch(step -> step.startsWith("failed") && step.contains("boom"));
        apply(lasting("Flame").tags("Fire"));
        apply(instant("Douse").removes(tag("Fire")));
        assertThat(steps()).contains("removed Flame on goblin");
    }

    @Test
    void everyQuestionAndAnswerOfAnExecutionIsAStep() {
        goblin.addTag("Fire");
        apply(instant("Ask", Modifier.add(ARMOR, 1).when(tag("Glow")))
                .params(Params.of("P", 3))
                .execute((in, out) -> {
                    in.note("burning", in.target().has("Fire"));
                    in.note("glowing", in.target().has("Glow"));
                    in.note("sum", in.target().count("Fire") + in.params().get("P"));
                    out.tag("Hit.Critical");
                }));
        assertThat(steps())
                .containsSubsequence(
                        "skipped Armor +1 when Glow",
                        "goblin has Fire yes",
                        "burning yes",
                        "goblin has Glow no",
                        "glowing no",
                        "goblin counts Fire 1",
                        "params.P 3",
                        "sum 4",
                        "tagged Hit.Critical");
    }

    @Test
    void anAttributeMagnitudeShowsItsArithmeticIfItHasAny() {
        apply(instant(
                "Scaled",
                Modifier.add(MANA, Magnitude.source(ATTACK).coefficient(2).postAdd(3))));
        assertThat(steps()).contains("scaled 23 2 × 10 + 3");
        apply(instant("Plain", Modifier.add(MANA, Magnitude.source(ATTACK))));
        assertThat(steps()).contains("hero.Attack 10").noneMatch(step -> step.startsWith("scaled"));
    }
}
