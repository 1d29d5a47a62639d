package dev.cantrip.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.attribute.Curve;
import dev.cantrip.effect.AttributeMagnitude;
import dev.cantrip.effect.Calculation;
import dev.cantrip.effect.Effect;
import dev.cantrip.effect.Execution;
import dev.cantrip.effect.ExecutionEntry;
import dev.cantrip.effect.Magnitude;
import dev.cantrip.effect.Modifier;
import dev.cantrip.effect.Stacking;
import dev.cantrip.world.Condition;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What is checked when an effect is defined, and how it describes itself. */
class EffectDefinitionsTest extends Fixture {
    private static final Attribute TYPO = Attribute.of("Typo");

    @Test
    void everyNameThatAnEffectUsesIsChecked() {
        define(instant("Other"));
        game.define(Execution.named("nothing").runs((in, out) -> {}));
        ExecutionEntry entry = ExecutionEntry.of("nothing");
        Stream.of(
                        instant("E").duration(Magnitude.source(TYPO)),
                        instant("E", Modifier.add(ARMOR, Magnitude.calculation("Typo"))),
                        instant("E", Modifier.add(ARMOR, 1).when(tag("Typo"))),
                        instant("E", Modifier.add(ARMOR, 1).against(tag("Typo"))),
                        instant("E").cues("Typo"),
                        instant("E").requires(tag("Typo")),
                        instant("E").guard(Condition.of("Typo")),
                        lasting("E").on("Typo", step -> {}),
                        lasting("E").abilities("Typo"),
                        lasting("E").stacking(Stacking.byTarget().limit(1).overflow(List.of("Typo"), false, false)),
                        instant("E").execute(entry.tags("Typo")),
                        instant("E").execute(entry.scopedSource(Modifier.add(TYPO, 1))),
                        instant("E").execute(entry.conditional("Typo")),
                        instant("E").execute(entry.conditional("Other", tag("Typo"))))
                .forEach(effect -> mistake(() -> define(effect), "'Typo'"));
    }

    @Test
    void soIsEachSnapshot() {
        mistake(() -> game.define(Execution.named("e").snapshotSource(TYPO).runs((in, out) -> {})), "'Typo'");
        mistake(() -> game.define(Calculation.named("c").snapshotTarget(TYPO).computes(in -> 0)), "'Typo'");
    }

    @Test
    void anOptionThatCouldNeverWorkIsRefused() {
        mistake(lasting("E").executeOnApply()::build, "'executeOnApply'", "without 'period'");
        mistake(
                instant("E").execute(ExecutionEntry.bare().scopedTarget(Modifier.add(ARMOR, 1)))::build,
                "'scoped'",
                "without 'execution'");
        mistake(
                lasting("E").stacking(Stacking.byTarget().overflow(List.of(), true, false))::build,
                "'overflow'",
                "without 'limit'");
    }

    @Test
    void aDescriptionHasTheOptionsThatWereGivenAndNoOthers() {
        assertThat(lasting("E").stacking(Stacking.byTarget()).build().describe())
                .containsOnlyKeys("duration", "stacking")
                .containsEntry("stacking", "by target");
        assertThat(burn(1).resume(Effect.Resume.RESET)
                        .tick(step -> {})
                        .stacking(Stacking.bySource().limit(3))
                        .build()
                        .describe())
                .containsKeys("resume", "tick")
                .containsEntry("stacking", "by source, up to 3");
    }

    @Test
    void itsPartsSayWhatTheyAre() {
        assertThat(Stream.of(
                                Modifier.add(ARMOR, 10),
                                Modifier.add(ARMOR, Magnitude.param("P"))
                                        .when(tag("Fire"))
                                        .against(tag("Glow"))
                                        .channel(2),
                                Magnitude.source(ATTACK),
                                Magnitude.target(ARMOR)
                                        .of(AttributeMagnitude.Part.BONUS)
                                        .preAdd(1)
                                        .coefficient(2)
                                        .postAdd(3),
                                Magnitude.of(Curve.linear(Map.of(1, 5))),
                                Magnitude.calculation("half"),
                                ExecutionEntry.of("hit"),
                                ExecutionEntry.of("hit")
                                        .tags("Fire")
                                        .scopedSource(Modifier.add(ATTACK, 1))
                                        .conditional("Burn"))
                        .map(Object::toString))
                .containsExactly(
                        "Armor +10",
                        "Armor add param P when Fire against Glow in channel 2",
                        "source.Attack",
                        "2 × (target.bonus.Armor + 1) + 3",
                        "linear curve { 1: 5 }",
                        "calculation half",
                        "hit",
                        "hit with [Fire] scoped [Attack +1] then [Burn]");
    }
}
