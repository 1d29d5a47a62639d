package dev.cantrip.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.effect.ActiveEffect;
import dev.cantrip.effect.EffectBuilder;
import dev.cantrip.effect.EffectEvent;
import dev.cantrip.effect.Inputs;
import dev.cantrip.effect.Magnitude;
import dev.cantrip.effect.Modifier;
import dev.cantrip.effect.SpecOptions;
import dev.cantrip.effect.Stacking;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Params;
import dev.cantrip.world.Reason;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Applying an effect onto itself. */
class StackingTest extends Fixture {
    private static EffectBuilder buff(Stacking stacking) {
        return instant("Buff", Modifier.add(ARMOR, Magnitude.param("P")))
                .params(Params.of("P", 1))
                .duration(4)
                .stacking(stacking);
    }

    @ParameterizedTest
    @CsvSource({"false, [3]", "true, '[2, 1]'"})
    void thereIsOneInstancePerTargetOrPerSource(boolean bySource, String stacks) {
        apply(buff(bySource ? Stacking.bySource() : Stacking.byTarget()));
        effects.apply("Buff");
        apply("Buff");
        assertThat(effects.active().stream().map(ActiveEffect::stacks).toList()).hasToString(stacks);
    }

    @Test
    void theNewSpecReplacesTheOldForAllStacksUpToTheLimit() {
        apply(buff(Stacking.byTarget().limit(3)));
        hear(EffectEvent.class);
        effects.apply("Buff", SpecOptions.DEFAULT.param("P", 10).stacks(5));
        assertThat(goblin.get(ARMOR)).isEqualTo(50);
        assertThat(effects.active().get(0).source()).isSameAs(goblin);
        apply("Buff");
        assertThat(goblin.get(ARMOR)).isEqualTo(23);
        assertThat(log).containsExactly("Buff APPLIED 3", "Buff STACKS 3", "Buff APPLIED 3");
    }

    @ParameterizedTest
    @CsvSource({"REFRESH, 4", "KEEP, 3", "EXTEND, 7"})
    void theDurationFollowsItsPolicy(Stacking.Duration policy, double remaining) {
        ActiveEffect buff = start(buff(Stacking.byTarget().duration(policy)));
        world.advance(1);
        apply("Buff");
        assertThat(buff.remaining()).isEqualTo(remaining);
    }

    @ParameterizedTest
    @CsvSource({"false, 0.0 1.0 2.0", "true, 0.0 0.5 1.5 2.5"})
    void thePeriodRunsOnOrRestarts(boolean reset, String times) {
        apply(burn(2).executeOnApply()
                .stacking(reset ? Stacking.byTarget().period(Stacking.Period.RESET) : Stacking.byTarget())
                .tick(step -> log.add("" + world.time())));
        world.advance(0.5);
        apply("Burn");
        world.advance(9);
        assertThat(String.join(" ", log)).isEqualTo(times);
    }

    @ParameterizedTest
    @CsvSource({
        "false, false, Burst APPLIED 1; Buff APPLIED 1",
        "false, true, Burst APPLIED 1; Buff APPLIED 1",
        "true, false, Burst APPLIED 1; Buff REFUSED 0",
        "true, true, Burst APPLIED 1; Buff REFUSED 0; Buff REMOVED 1"
    })
    void overflowAppliesItsEffectsThenDeniesAndClears(boolean deny, boolean clear, String events) {
        define(instant("Burst"));
        apply(buff(Stacking.byTarget().limit(1).overflow(List.of("Burst"), deny, clear)));
        hear(EffectEvent.class);
        assertThat(reasons(apply("Buff"))).isEqualTo(deny ? List.of(Reason.Kind.OVERFLOW) : List.of());
        assertThat(String.join("; ", log)).isEqualTo(events);
    }

    @Test
    void aRestackIsComputedBeforeOverflowEffectsApply() {
        define(instant("Burst", Modifier.add(ATTACK, 5)));
        ActiveEffect buff = start(buff(Stacking.byTarget().limit(1).overflow(List.of("Burst"), false, false))
                .duration(Magnitude.target(ATTACK))
                .modifiers(Modifier.add(MANA, Magnitude.target(ATTACK))));
        apply("Buff");
        assertThat(buff.remaining()).isEqualTo(10);
        assertThat(goblin.get(MANA)).as("a live read still follows").isEqualTo(65);
    }

    @Test
    void expiringOneByOneRestartsWithTheLastComputedDuration() {
        apply(buff(Stacking.byTarget().expiry(Stacking.Expiry.ONE)).duration(Magnitude.param("P")));
        effects.apply("Buff", SpecOptions.DEFAULT.param("P", 2));
        game.on(EffectEvent.class, event -> log.add(world.time() + " " + event.change() + " " + event.stacks()));
        world.advance(9);
        assertThat(log).containsExactly("2.0 STACKS 1", "4.0 EXPIRED 1");
    }

    @Test
    void removingSomeStacksLeavesTheTimersAlone() {
        ActiveEffect buff = effects.apply(
                        define(buff(Stacking.byTarget()).modifiers(Modifier.add(MANA, Magnitude.of(Inputs::stacks)))),
                        SpecOptions.DEFAULT.stacks(3))
                .active()
                .orElseThrow();
        world.advance(1);
        hear(EffectEvent.class);
        buff.remove(1);
        assertThat(List.of(buff.remaining(), goblin.get(ARMOR), goblin.get(MANA)))
                .containsExactly(3.0, 22.0, 54.0);
        buff.remove(9);
        assertThat(log).containsExactly("Buff STACKS 2", "Buff REMOVED 2");
    }

    @Test
    void aRestackMovesEndsWithSourceToTheNewSource() {
        apply(buff(Stacking.byTarget()).endsWithSource());
        Entity imp = world.spawn();
        effects.apply("Buff", SpecOptions.from(imp));
        hero.destroy();
        assertThat(active()).containsExactly("Buff");
        imp.destroy();
        assertThat(active()).isEmpty();
    }
}
