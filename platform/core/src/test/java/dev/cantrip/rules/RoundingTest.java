package dev.cantrip.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.ability.Abilities;
import dev.cantrip.ability.Ability;
import dev.cantrip.effect.ActiveEffect;
import dev.cantrip.effect.Effect;
import dev.cantrip.effect.Effects;
import dev.cantrip.effect.Magnitude;
import dev.cantrip.effect.Modifier;
import dev.cantrip.state.Machine;
import dev.cantrip.state.Machines;
import dev.cantrip.state.State;
import dev.cantrip.state.Transition;
import dev.cantrip.store.Data;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Snapshot;
import dev.cantrip.world.Source;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Spans that are no whole number of flicks lose no tick, and are over once they have passed. */
class RoundingTest extends Fixture {
    private static final double PER_SECOND = 705_600_000;

    private final SplittableRandom dice = new SplittableRandom(1);
    /** What the rules of a case read as their span, and how many of those make the whole. */
    private double span;

    private int count;

    /** Hasted and plain fractions and arbitrary numbers, each from a start that is itself no whole flick. */
    private void forManySpans(Consumer<Entity> check) {
        for (int i = 0; i < 1500; i++) {
            span = switch (i % 3) {
                case 0 -> dice.nextInt(1, 40) / (double) dice.nextInt(1, 200);
                case 1 -> 1.5 / (1 + dice.nextInt(300) / 100.0);
                default -> dice.nextDouble(0.002, 20);
            };
            count = dice.nextInt(1, 30);
            world.reset();
            world.advance(dice.nextDouble() * Math.pow(10, dice.nextInt(-1, 7)));
            check.accept(world.spawn(VITALS));
        }
    }

    private void advanceInSteps(double seconds) {
        int steps = dice.nextInt(1, 40);
        for (int i = 0; i < steps; i++) {
            world.advance(seconds / steps);
        }
    }

    private Magnitude spans(double times) {
        return Magnitude.of(in -> times * span);
    }

    private Magnitude whole() {
        return Magnitude.of(in -> count * span);
    }

    @Test
    void aDurationOfSoManyPeriodsHasThatManyTicksAndIsThenOver() {
        define(instant("Burn", Modifier.subtract(HEALTH, 1)).duration(whole()).period(spans(1)));
        forManySpans(entity -> {
            ActiveEffect burn = Effects.of(entity).apply("Burn").active().orElseThrow();
            advanceInSteps(count * span);
            assertThat(entity.get(HEALTH)).as("%s × %s", count, span).isEqualTo(100 - count);
            assertThat(burn.hasEnded()).as("%s × %s", count, span).isTrue();
        });
    }

    @Test
    void aConstantPeriodLosesNoTickEither() {
        for (int ticks = 1; ticks <= 99; ticks++) {
            Effect burn = define(instant("Burn" + ticks, Modifier.subtract(HEALTH, 1))
                    .duration(10)
                    .period(10.0 / ticks));
            Entity entity = world.spawn(VITALS, burn);
            world.advance(20);
            assertThat(entity.get(HEALTH)).isEqualTo(100 - ticks);
        }
    }

    @Test
    void aDurationThatIsPutTogetherFromPartsKeepsItsLastTick() {
        define(instant("Burn", Modifier.subtract(HEALTH, 1))
                .duration(spans(2.5))
                .period(spans(1)));
        forManySpans(entity -> {
            ActiveEffect burn = Effects.of(entity).apply("Burn").active().orElseThrow();
            world.advance(span / 2);
            burn.setRemaining(2.5 * span);
            world.advance(9 * span);
            assertThat(entity.get(HEALTH)).as("%s", span).isEqualTo(97);
        });
    }

    @Test
    void aRunHasAllItsTicksAndItsChargesAreBackOnTime() {
        game.define(Ability.named("Beam")
                .duration(whole())
                .period(spans(1))
                .tick(run -> log.add("tick"))
                .build());
        game.define(Ability.named("Dash").cooldown(spans(1)).charges(30).build());
        forManySpans(entity -> {
            log.clear();
            Abilities abilities = Abilities.of(entity);
            abilities.grant("Beam");
            abilities.grant("Dash");
            abilities.activate("Beam");
            for (int i = 0; i < count; i++) {
                abilities.activate("Dash");
            }
            advanceInSteps(count * span);
            assertThat(log).hasSize(count);
            assertThat(abilities.running()).isEmpty();
            assertThat(abilities.charges("Dash")).as("%s × %s", count, span).isEqualTo(30);
        });
    }

    @Test
    void aCooldownAndATimeoutAreOverOnceTheirLengthHasPassedAndNotAMicrosecondBefore() {
        game.define(Ability.named("Jab")
                .cooldown(spans(1))
                .sharedCooldown("Glow", spans(1))
                .build());
        game.define(Machine.named("Nap")
                .states(State.named("Asleep").after(spans(1), Transition.to("Awake")), State.named("Awake"))
                .build());
        forManySpans(entity -> {
            Abilities abilities = Abilities.of(entity);
            abilities.grant("Jab");
            abilities.activate("Jab");
            Machines.of(entity).add("Nap");
            advanceInSteps(span - 1e-6);
            assertThat(abilities.canActivate("Jab").ok()).isFalse();
            assertThat(Machines.of(entity).state("Nap")).isEqualTo("Asleep");
            world.advance(1e-6);
            assertThat(abilities.cooldown("Jab")).as("%s", span).isZero();
            assertThat(Machines.of(entity).state("Nap")).isEqualTo("Awake");
        });
    }

    @Test
    void aCommitAndAStepHaveComeOnceTheirTimeHasPassed() {
        for (int parts = 1; parts <= 50; parts++) {
            double time = 7.0 / parts;
            String name = "Cast" + parts;
            grant(Ability.named(name).cost(MANA, 1).commitAt(time).timeline(time, run -> log.add("step")))
                    .activate(name);
            advanceInSteps(time);
            assertThat(log).hasSize(parts);
            assertThat(hero.get(MANA)).isEqualTo(50 - parts);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {11, 13, 59, 165, 997, 100_003})
    void stepsOfAnyFractionOfASecondComeToASecondAndToOneHash(int steps) {
        Snapshot start = world.snapshot();
        world.advance(1);
        String inOneStep = world.hash();
        world.restore(start);
        for (int i = 0; i < steps; i++) {
            world.advance(1.0 / steps);
        }
        assertThat(world.time()).isEqualTo(1);
        assertThat(world.hash()).isEqualTo(inOneStep);
    }

    @ParameterizedTest
    @ValueSource(ints = {11, 13, 59, 165})
    void framesAndStepsOfAFrameAgree(int rate) {
        world.frames().setRate(rate);
        game.define(Machine.named("Count")
                .states(State.named("On").update(step -> log.add("frame")))
                .build());
        Machines.of(hero).add("Count");
        for (int frame = 1; frame <= 3 * rate; frame++) {
            if (dice.nextBoolean()) {
                world.frames().run(1);
            } else {
                world.advance(1.0 / rate);
            }
            assertThat(log).hasSize(frame);
        }
        assertThat(world.time()).isEqualTo(3);
    }

    @Test
    void advancingToADeadlineReachesItExactly() {
        for (int tenths = 1; tenths < 20_000; tenths++) {
            world.advance(tenths / 10.0 - world.time());
            assertThat(world.time()).isEqualTo(tenths / 10.0);
        }
    }

    @Test
    void aSpanThatOnlyArithmeticPutsShortIsWhole() {
        assertThat(start(lasting("Glow").duration(100.3 - 100)).remaining()).isEqualTo(0.3);
        assertThat(start(lasting("Blink").duration(1.001 - 1)).remaining()).isEqualTo(0.001);
    }

    @Test
    void whatIsLeftOfAFlickIsInASnapshotAndNotInTheHash() {
        String before = world.hash();
        world.advance(0.6 / PER_SECOND);
        assertThat(world.hash()).isEqualTo(before);
        Snapshot partWay = world.snapshot();
        for (Snapshot snapshot : new Snapshot[] {partWay, Snapshot.of(partWay.data())}) {
            world.advance(0.7 / PER_SECOND);
            world.restore(snapshot);
            world.advance(0.3 / PER_SECOND);
            assertThat(world.time()).isZero();
            world.advance(0.1 / PER_SECOND);
            assertThat(world.time()).isEqualTo(1 / PER_SECOND);
        }
    }

    @Test
    void aReloadKeepsWhatIsLeftOfAFlickAndAResetOrAnEarlierSnapshotDropsIt() {
        Snapshot start = world.snapshot();
        world.advance(0.6 / PER_SECOND);
        game.load(Source.named("more"));
        world.advance(0.9 / PER_SECOND);
        assertThat(world.time()).isEqualTo(1 / PER_SECOND);
        world.restore(start);
        world.advance(0.6 / PER_SECOND);
        assertThat(world.time()).isZero();
        world.reset();
        world.advance(0.6 / PER_SECOND);
        assertThat(world.time()).isZero();
    }

    @Test
    void aCarryOfAWholeFlickIsRefused() {
        Data data = world.snapshot().data().put("carry", 1.0);
        mistake(() -> world.restore(Snapshot.of(data)), "'carry' must be from 0 up to 1");
        assertThat(hero.exists()).isTrue();
    }

    @Test
    void advanceUntilTestsOnceMoreAtItsLimit() {
        assertThat(world.advanceUntil(() -> world.time() >= 5, 5)).isTrue();
        ActiveEffect burn = start(burn(9));
        assertThat(world.advanceUntil(() -> burn.remaining() < 8, 1.5)).isTrue();
        assertThat(world.time()).isEqualTo(6.5);
        assertThat(world.advanceUntil(() -> !log.add("tested at " + world.time()), 0.5))
                .isFalse();
        assertThat(log).containsExactly("tested at 6.5", "tested at 7.0");
    }
}
