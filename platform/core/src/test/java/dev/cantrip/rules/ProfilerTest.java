package dev.cantrip.rules;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.cantrip.effect.Calculation;
import dev.cantrip.effect.Effect;
import dev.cantrip.effect.Effects;
import dev.cantrip.effect.Magnitude;
import dev.cantrip.effect.Modifier;
import dev.cantrip.error.Origin;
import dev.cantrip.world.AttributeEvent;
import dev.cantrip.world.AttributeSet;
import dev.cantrip.world.Entity;
import dev.cantrip.world.ErrorEvent;
import dev.cantrip.world.Game;
import dev.cantrip.world.Source;
import dev.cantrip.world.Timing;
import dev.cantrip.world.calls.Stopwatch;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class ProfilerTest {
    private final AttributeSet vitals =
            AttributeSet.named("Vitals").with("Health", 100).build();
    private final Effect strike = Effect.named("Strike")
            .execute((in, out) -> out.subtract(vitals.attribute("Health"), 1))
            .build();
    private final Game game = Game.with(
            Source.named("game").add(vitals),
            Source.ofPlugin("melee", List.of()).add(strike),
            Source.ofPlugin("meter", List.of()).on(AttributeEvent.class, event -> {}));
    private final Entity goblin = game.world().spawn("goblin", vitals);

    @AfterEach
    void close() {
        game.close();
    }

    private Map<String, Long> calls() {
        return game.profiler().rules().stream().collect(toMap(Timing::name, Timing::calls));
    }

    @Test
    void eachRuleAndListenerIsPutDownToItsPlugin() {
        game.observe(AttributeEvent.class, event -> {});
        game.profiler().start();
        Effects.of(goblin).apply(strike);
        Effects.of(goblin).apply(strike);

        assertThat(game.profiler().rules())
                .extracting(
                        Timing::name,
                        Timing::plugin,
                        Timing::calls,
                        row -> row.origin().file())
                .containsExactlyInAnyOrder(
                        tuple("effect 'Strike'", "melee", 2L, "ProfilerTest.java"),
                        tuple("effect 'Strike': execution", "melee", 2L, "ProfilerTest.java"),
                        tuple("listener for 'attribute'", "meter", 2L, "ProfilerTest.java"));
        assertThat(game.profiler().plugins()).containsOnlyKeys("melee", "meter");
    }

    @Test
    void aWrapperIsPutDownToItsOwnPlugin() {
        game.load(
                Source.ofPlugin("base", List.of())
                        .add(
                                Calculation.named("damage").computes(in -> 1),
                                Effect.named("Jab")
                                        .modifiers(Modifier.subtract(
                                                vitals.attribute("Health"), Magnitude.calculation("damage")))
                                        .build()),
                Source.ofPlugin("mod", List.of())
                        .add(Calculation.around("damage", (in, next) -> 2 * next.getAsDouble())));
        game.profiler().start();
        Effects.of(goblin).apply("Jab");

        assertThat(game.profiler().rules())
                .extracting(Timing::name, Timing::plugin)
                .contains(tuple("wrapper", "mod"), tuple("calculation 'damage': itself", "base"));
    }

    @Test
    void itCountsOnlyWhileItIsOnAndKeepsCountingThroughAChangeOfRules() {
        Effects.of(goblin).apply(strike);
        game.profiler().start();
        Effects.of(goblin).apply(strike);
        Effect burn = game.define(Effect.named("Burn")
                .duration(3)
                .period(1)
                .modifiers(Modifier.subtract(vitals.attribute("Health"), 1))
                .build());
        Effects.of(goblin).apply(strike);
        Effects.of(goblin).apply(burn);
        game.world().advance(2);
        game.profiler().stop();
        game.world().advance(1);

        assertThat(calls()).containsEntry("effect 'Strike'", 2L).containsEntry("effect 'Burn': period", 2L);
        game.profiler().reset();
        assertThat(calls()).isEmpty();
    }

    @Test
    void itCanBeStartedInsideACallAndOutlivesAFailure() {
        Effect broken = game.define(Effect.named("Broken")
                .execute((in, out) -> {
                    game.profiler().start();
                    throw new IllegalStateException();
                })
                .build());
        game.on(ErrorEvent.class, event -> {});
        for (int i = 0; i < 3; i++) {
            Effects.of(goblin).apply(broken);
        }

        assertThat(calls()).containsEntry("effect 'Broken': execution", 2L);
        assertThat(game.profiler().rules()).allMatch(row -> row.total().compareTo(row.self()) >= 0);
    }

    @Test
    void selfTimeLeavesOutWhatWasCalledAndRecursionCountsOnce() {
        var now = new AtomicLong();
        var stopwatch = new Stopwatch(now::get);
        Stopwatch.Tally outer = stopwatch.tally("outer", Origin.UNKNOWN, "");
        stopwatch.enter(outer);
        now.addAndGet(1);
        stopwatch.enter(stopwatch.tally("inner", Origin.UNKNOWN, ""));
        now.addAndGet(20);
        stopwatch.enter(outer);
        now.addAndGet(300);
        stopwatch.leaveAll();

        assertThat(stopwatch.timings())
                .extracting(
                        Timing::name,
                        Timing::calls,
                        row -> row.self().toNanos(),
                        row -> row.total().toNanos())
                .containsExactly(tuple("outer", 2L, 301L, 321L), tuple("inner", 1L, 20L, 320L));
    }
}
