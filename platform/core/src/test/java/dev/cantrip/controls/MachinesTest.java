package dev.cantrip.controls;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cantrip.effect.Effect;
import dev.cantrip.effect.Effects;
import dev.cantrip.effect.Magnitude;
import dev.cantrip.effect.Stacking;
import dev.cantrip.state.Machine;
import dev.cantrip.state.Machines;
import dev.cantrip.state.State;
import dev.cantrip.state.StateStep;
import dev.cantrip.state.Transition;
import dev.cantrip.world.Condition;
import dev.cantrip.world.CueEvent;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Game;
import dev.cantrip.world.Params;
import dev.cantrip.world.Reload;
import dev.cantrip.world.SentEvent;
import dev.cantrip.world.Source;
import dev.cantrip.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class MachinesTest {
    private enum Mood {
        CALM,
        ANGRY
    }

    private final List<String> log = new ArrayList<>();
    private final Game game = Game.with();
    private final World world = game.world();

    private State.Builder traced(String name) {
        return State.named(name).enter(step -> log.add("enter " + name)).exit(step -> log.add("exit " + name));
    }

    private Reload load(State.Builder... states) {
        return game.load(Source.named("rules")
                .tags("Go.Fast", "Back", "Held", "Cue")
                .add(
                        Effect.named("Aura")
                                .untilRemoved()
                                .stacking(Stacking.byTarget())
                                .on("Go", step -> log.add("effect"))
                                .build(),
                        Machine.named("M").states(states).build()));
    }

    private Entity spawn(State.Builder... states) {
        load(states);
        Entity entity = world.spawn(game.registry().get(Machine.KIND, "M"));
        log.clear();
        return entity;
    }

    private static String state(Entity entity) {
        return Machines.of(entity).state("M");
    }

    @Test
    void onlyStatesBelowTheCommonAncestorExitAndEnter() {
        Entity entity =
                spawn(traced("P").states(traced("a").on("Go", "c"), traced("Q").states(traced("b"), traced("c"))));
        entity.send("Go.Fast");
        assertThat(log).containsExactly("exit a", "enter Q", "enter c");
    }

    @Test
    void theInnermostStateIsAskedFirstAndAStateCanBeAnEnum() {
        Entity entity = spawn(
                State.named("P")
                        .on("Go", "Out")
                        .states(State.named(Mood.CALM).on("Go", Transition.to(Mood.ANGRY)), State.named(Mood.ANGRY)),
                State.named("Out"));
        entity.send("Go");
        assertThat(Machines.of(entity).isIn("M", Mood.ANGRY)).isTrue();
        entity.send("Go");
        assertThat(state(entity)).isEqualTo("Out");
    }

    @Test
    void historyIsShallow() {
        Entity entity = spawn(
                State.named("P")
                        .history()
                        .on("Back", "Away")
                        .states(
                                State.named("a").on("Go", "y"),
                                State.named("b").states(State.named("x"), State.named("y"))),
                State.named("Away").on("Back", "P"));
        Stream.of("Go", "Back", "Back").forEach(entity::send);
        assertThat(state(entity)).isEqualTo("x");
    }

    @Test
    void aQueuedEventWaitsUntilEveryoneHasHeardTheFirstEvenIfItsSenderFails() {
        Entity entity = spawn(
                State.named("a").on("Go", "b"),
                traced("c"),
                State.named("b").on("Back", "c").enter(step -> {
                    log.add(step.self().send("Back").reasons().get(0).kind().name());
                    throw new IllegalStateException("boom");
                }));
        Effects.of(entity).apply("Aura");
        game.on(SentEvent.class, event -> log.add("heard " + event.tag()));
        assertThatThrownBy(() -> entity.send("Go")).hasMessageContainingAll("'enter' of 'b'", "boom");
        assertThat(log).containsExactly("QUEUED", "effect", "heard Go", "enter c", "heard Back");
    }

    @Test
    void whatAStateHoldsSurroundsItsEnterAndExit() {
        Consumer<StateStep> look = step -> log.add(step.self().has("Held") + " "
                + Effects.of(step.self()).find("Aura").orElseThrow().stacks());
        Entity entity = spawn(
                State.named("a").on("Back", "b"),
                State.named("b")
                        .grants("Held")
                        .effects("Aura")
                        .enter(look)
                        .exit(look)
                        .on("Back", Transition.to("a").action(look)));
        Effects.of(entity).apply("Aura");
        entity.send("Back");
        entity.send("Back");
        assertThat(log).containsExactly("true 2", "true 2", "false 1");
    }

    @Test
    void aTimeoutHasTheEnteringParamsAndItsGuardIsTestedOnce() {
        Entity entity = spawn(
                State.named("a").on("Go", "b"),
                State.named("b")
                        .after(
                                Magnitude.param("Wait"),
                                Transition.to("a").guard(Condition.of(in -> !log.add(in.elapsed() + " " + in.event()))))
                        .after(2, Transition.doing(step -> log.add("then " + step.params()))));
        entity.send("Go", null, Params.of("Wait", 2));
        world.advance(9);
        assertThat(log).containsExactly("2.0 null", "then Wait 2");
        assertThat(state(entity)).isEqualTo("b");
    }

    @Test
    void aTimeoutDiesOnExitButRunsOnThroughATransitionThatLeavesNothing() {
        Entity entity = spawn(
                State.named("a")
                        .on("Go", "a")
                        .on("Back", Transition.to("a").reenter())
                        .after(2, Transition.to("b")),
                State.named("b"));
        world.advance(1);
        entity.send("Back");
        world.advance(1);
        entity.send("Go");
        assertThat(world.advanceUntil(() -> state(entity).equals("b"), 9)).isTrue();
        assertThat(world.time()).isEqualTo(3);
    }

    @Test
    void aStateEnteredByATimeoutGetsThatInstantsFrameAndFramesThenStop() {
        world.frames().setRate(2);
        spawn(
                State.named("a").after(1, Transition.to("P")),
                State.named("z"),
                State.named("P")
                        .update(step -> log.add("P " + world.time()))
                        .states(State.named("b")
                                .update(step -> log.add("b " + step.delta()))
                                .always(Transition.to("z").guard(Condition.of(in -> in.elapsed() > 0)))));
        world.advance(5);
        assertThat(log).containsExactly("P 1.0", "b 0.5", "P 1.5", "b 0.5");
        assertThat(world.scheduler().isIdle()).isTrue();
    }

    @Test
    void eventsThatBounceBetweenStatesAreStoppedByName() {
        Entity entity = spawn(
                State.named("Rest").on("Go", "Ping"),
                State.named("Ping").enter(step -> step.self().send("Go")).on("Go", "Pong"),
                State.named("Pong").enter(step -> step.self().send("Go")).on("Go", "Ping"));
        assertThatThrownBy(() -> entity.send("Go")).hasMessageContainingAll("100 transitions", "Ping", "Pong");
        assertThat(state(entity)).isEqualTo("Pong");
    }

    @Test
    void destroyingRemovesCuesRunsNoExitAndKeepsTheLastState() {
        Entity entity = spawn(traced("a").cues("Cue"));
        game.on(CueEvent.class, cue -> log.add(cue.change().name()));
        entity.destroy();
        assertThat(log).containsExactly("REMOVED");
        assertThat(state(entity)).isEqualTo("a");
    }

    @Test
    void aReloadKeepsAHalfFinishedTimeoutAndGivesWhatTheStateGained() {
        Entity entity = spawn(traced("a").after(3, Transition.to("b")), traced("b"));
        world.advance(2);
        load(traced("a").after(3, Transition.to("b")).grants("Held").effects("Aura"), traced("b"));
        assertThat(entity.has("Held")).isTrue();
        assertThat(Effects.of(entity).active()).hasSize(1);
        world.advance(1);
        assertThat(log).containsExactly("exit a", "enter b");
        assertThat(Effects.of(entity).active()).isEmpty();
    }

    @Test
    void aWaitingTimeoutStaysItselfWhenAnotherIsWrittenBeforeIt() {
        Entity entity =
                spawn(State.named("Busy").after(5, Transition.to("Idle")), State.named("Idle"), State.named("Dead"));
        world.advance(1);
        load(
                State.named("Busy").after(50, Transition.to("Dead")).after(5, Transition.to("Idle")),
                State.named("Idle"),
                State.named("Dead"));
        assertThat(Machines.of(entity).timeouts("M", "Busy")).isEqualTo(Map.of(0, 50.0, 1, 4.0));
        assertThat(load(State.named("Busy").after(5, Transition.to("Idle")), State.named("Idle"))
                        .ended())
                .containsExactly("timeout of 'Busy' to Dead on entity1");
        world.advance(4);
        assertThat(state(entity)).isEqualTo("Idle");
    }

    @Test
    void aSendFromATransitionThatLeavesNoStateIsHandledAtOnce() {
        Entity entity = spawn(
                State.named("a")
                        .on("Back", "b")
                        .on(
                                "Go",
                                Transition.doing(step ->
                                        log.add("ok " + step.self().send("Back").ok()))),
                traced("b"));
        entity.send("Go");
        assertThat(log).containsExactly("enter b", "ok true");
    }

    @Test
    void aDelayThatFailsNamesItsState() {
        assertThatThrownBy(() -> spawn(State.named("a").after(Magnitude.of(in -> 0), Transition.to("a"))))
                .hasMessageContaining("the 'delay' in 'a' must be at least 0.001 s");
    }

    @Test
    void aStateThatMovesUnderAnotherParentIsNotEnteredAgainAndKeepsItsTimeout() {
        Entity entity = spawn(traced("Old").states(traced("a").after(3, Transition.to("b")), traced("b")));
        world.advance(2);
        assertThat(load(
                                traced("Old"),
                                traced("New")
                                        .effects("Aura")
                                        .states(traced("a").after(3, Transition.to("b")), traced("b")))
                        .ended())
                .containsExactly("state 'Old' of machine 'M' on entity1");
        assertThat(Effects.of(entity).active()).hasSize(1);
        world.advance(1);
        assertThat(log).containsExactly("enter New", "exit a", "enter b");
    }

    @Test
    void aReloadThatTakesTheActiveStateAwaySaysSoAndEntersAnother() {
        Entity entity = spawn(traced("P").states(traced("a").effects("Aura")));
        game.allowStateLoss(true);
        assertThat(load(traced("P").states(traced("b"))).ended())
                .containsExactly("state 'a' of machine 'M' on entity1");
        assertThat(log).containsExactly("enter b");
        assertThat(Effects.of(entity).active()).isEmpty();
    }

    @Test
    void mistakesAndUnreachableStatesAreNamed() {
        assertThatThrownBy(() -> load(State.named("Idle").on("Go", "Idel")))
                .hasMessageContaining("Did you mean 'Idle'?");
        assertThatThrownBy(() -> load(State.named("a").states(State.named("a"))))
                .hasMessageContaining("two states named 'a'");
        assertThatThrownBy(() -> load(State.named("a").on("Bakc", "a"))).hasMessageContaining("Did you mean 'Back'?");
        Entity entity = spawn(
                State.named("a").on("Go", "y"),
                State.named("P").states(State.named("x"), State.named("y")),
                State.named("Lost").on("Go", "x"));
        assertThatThrownBy(() -> Machines.of(entity).add("M")).hasMessageContaining("already");
        assertThat(game.registry().get(Machine.KIND, "M").warnings())
                .satisfiesExactly(
                        first -> assertThat(first).contains("'x'"),
                        second -> assertThat(second).contains("'Lost'"));
    }
}
