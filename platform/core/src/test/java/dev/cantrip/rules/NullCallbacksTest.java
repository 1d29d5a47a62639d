package dev.cantrip.rules;

import dev.cantrip.ability.Ability;
import dev.cantrip.effect.Calculation;
import dev.cantrip.effect.Execution;
import dev.cantrip.effect.Magnitude;
import dev.cantrip.error.Origin;
import dev.cantrip.input.InputModifier;
import dev.cantrip.input.InputTrigger;
import dev.cantrip.input.Mapping;
import dev.cantrip.state.State;
import dev.cantrip.state.Transition;
import dev.cantrip.world.AttributeSet;
import dev.cantrip.world.Condition;
import dev.cantrip.world.Guard;
import dev.cantrip.world.ScopedSubsystem;
import dev.cantrip.world.Source;
import dev.cantrip.world.SubsystemDefinition;
import dev.cantrip.world.TagEvent;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

@SuppressWarnings("NullAway") // Passing null is the point.
class NullCallbacksTest extends Fixture {
    @Test
    void nullInPlaceOfCodeIsAMistakeAtOnce() {
        Stream.<ThrowingCallable>of(
                        () -> game.on(TagEvent.class, null),
                        () -> game.on(null, event -> {}),
                        () -> game.observe(TagEvent.class, null),
                        () -> Source.named("a").on(TagEvent.class, null),
                        () -> Source.named("a").require(null),
                        () -> world.advanceUntil(null, 1),
                        () -> world.change(null),
                        () -> Ability.named("A").activate(null),
                        () -> Ability.named("A").timeline(1, null),
                        () -> Ability.named("A").tick(null),
                        () -> Ability.named("A").end(null),
                        () -> Ability.named("A").guard(null),
                        () -> instant("A").tick(null),
                        () -> instant("A").negated(null),
                        () -> instant("A").on("Fire", null),
                        () -> instant("A").guard(null),
                        () -> Calculation.named("a").computes(null),
                        () -> Execution.named("a").runs(null),
                        () -> Guard.named("a").tests(null),
                        () -> Magnitude.of(Origin.UNKNOWN, null),
                        () -> Condition.of(Origin.UNKNOWN, null),
                        () -> AttributeSet.named("A").preExecute(null),
                        () -> AttributeSet.named("A").preBaseChange(null),
                        () -> AttributeSet.named("A").preChange(null),
                        () -> AttributeSet.named("A").postExecute(null),
                        () -> State.named("A").enter(null),
                        () -> State.named("A").update(null),
                        () -> State.named("A").exit(null),
                        () -> Transition.doing(null),
                        () -> Transition.to("A").action(null),
                        () -> Transition.to("A").guard(null),
                        () -> InputModifier.of(Origin.UNKNOWN, null),
                        () -> Mapping.of("A").triggers((InputTrigger) null),
                        () -> Mapping.of("A").modifiers((InputModifier) null),
                        () -> SubsystemDefinition.named("a").perGame(ScopedSubsystem.class, null),
                        () -> SubsystemDefinition.named("a").perWorld(ScopedSubsystem.class, null),
                        () -> SubsystemDefinition.named("a").perPlayer(ScopedSubsystem.class, null))
                .forEach(call -> mistake(call, "cannot be null."));
    }
}
