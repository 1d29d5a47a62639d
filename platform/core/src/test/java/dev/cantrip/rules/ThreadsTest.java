package dev.cantrip.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.cantrip.ability.Abilities;
import dev.cantrip.ability.Ability;
import dev.cantrip.effect.Effect;
import dev.cantrip.effect.Effects;
import dev.cantrip.effect.Modifier;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.StoppedException;
import dev.cantrip.world.AttributeEvent;
import dev.cantrip.world.Checkpoint;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Game;
import dev.cantrip.world.Snapshot;
import dev.cantrip.world.Source;
import dev.cantrip.world.Subscription;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

/** A game is for one thread at a time. */
class ThreadsTest extends Fixture {
    private static final String REFUSAL = "A game cannot be used from two threads at once";

    private static <T> CompletableFuture<T> onNewThread(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, task -> new Thread(task, "other").start());
    }

    @Test
    void everyCallFromASecondThreadIsRefusedAndTheFirstGoesOnUndisturbed() {
        Abilities abilities = grant(Ability.named("Jab"));
        Effect hit = define(instant("Hit", Modifier.subtract(HEALTH, 1)));
        Snapshot snapshot = world.snapshot();
        Checkpoint checkpoint = game.checkpoint();
        Subscription subscription = game.on(AttributeEvent.class, event -> log.add(event.attribute()));
        List<ThrowingCallable> calls = List.of(
                () -> effects.apply(hit),
                () -> hero.setBase(MANA, 1),
                () -> hero.send("Fire"),
                hero::destroy,
                () -> abilities.activate("Jab"),
                () -> abilities.canActivate("Jab"),
                () -> world.spawn(VITALS),
                () -> world.advance(1),
                () -> world.frames().run(1),
                () -> world.frames().setRate(30),
                () -> world.random().next(""),
                () -> world.seed(1),
                () -> world.players().add("p"),
                () -> world.restore(snapshot),
                world::entities,
                world::snapshot,
                world::hash,
                world::reset,
                checkpoint::restore,
                subscription::close,
                () -> game.observe(AttributeEvent.class, event -> {}),
                () -> game.load(Source.named("more")),
                () -> game.declare("More"),
                game::close);
        List<Throwable> thrown = new ArrayList<>();
        apply(instant("Slow").execute((in, out) -> {
            calls.forEach(
                    call -> thrown.add(onNewThread(() -> catchThrowable(call)).join()));
            out.add(MANA, 5);
        }));
        assertThat(thrown)
                .hasSameSizeAs(calls)
                .allSatisfy(each -> assertThat(each)
                        .isInstanceOf(CantripException.class)
                        .hasMessageContainingAll(
                                REFUSAL, "'other'", Thread.currentThread().getName()));
        assertThat(log).containsExactly("Mana");
        assertThat(List.of(goblin.get(HEALTH), goblin.get(MANA), hero.get(MANA)))
                .containsExactly(100.0, 55.0, 50.0);
    }

    @Test
    void aGameCanBeHandedBackAndForthEvenAfterACallHasThrown() {
        apply(burn(100));
        for (int i = 0; i < 20; i++) {
            mistake(() -> world.advance(-1), "negative");
            mistake(() -> apply(instant("Bad" + world.time()).execute((in, out) -> hero.destroy())), "only read");
            onNewThread(() -> world.advanceUntil(() -> false, 1)).join();
            world.advance(1);
        }
        assertThat(goblin.get(HEALTH)).isEqualTo(60);
    }

    @Test
    void threadsThatRaceForAGameLoseNoCallThatWasAccepted() {
        Effect gain = instant("Gain", Modifier.add(MANA, 1)).build();
        for (int round = 0; round < 30; round++) {
            Entity shared = Game.with(VITALS, gain).world().spawn(VITALS);
            Effects.of(shared).apply(gain);
            Supplier<Integer> race = () -> {
                int accepted = 0;
                for (int i = 0; i < 2000; i++) {
                    try {
                        accepted += Effects.of(shared).apply(gain).ok() ? 1 : 0;
                    } catch (CantripException e) {
                        assertThat(e).hasMessageStartingWith(REFUSAL);
                    }
                }
                return accepted;
            };
            CompletableFuture<Integer> other = onNewThread(race);
            int accepted = race.get() + other.join();
            assertThat(shared.get(MANA)).isEqualTo(51 + accepted);
        }
    }

    @Test
    void anyThreadMayInterrupt() {
        apply(burn(9).tick(step ->
                onNewThread(() -> catchThrowable(world::interrupt)).join()));
        assertThatThrownBy(() -> world.advance(9)).isInstanceOf(StoppedException.class);
        assertThat(world.time()).isEqualTo(1);
    }
}
