package dev.cantrip.properties;

import dev.cantrip.effect.Effect;
import dev.cantrip.effect.Stacking;
import dev.cantrip.input.Input;
import dev.cantrip.input.InputAction;
import dev.cantrip.input.InputContext;
import dev.cantrip.input.InputEvent;
import dev.cantrip.input.InputModifier;
import dev.cantrip.input.InputTrigger;
import dev.cantrip.input.Mapping;
import dev.cantrip.state.Machine;
import dev.cantrip.state.Machines;
import dev.cantrip.state.State;
import dev.cantrip.state.StateEvent;
import dev.cantrip.state.StateStep;
import dev.cantrip.state.Transition;
import dev.cantrip.world.Condition;
import dev.cantrip.world.Entity;
import dev.cantrip.world.ErrorEvent;
import dev.cantrip.world.Game;
import dev.cantrip.world.Limits;
import dev.cantrip.world.Player;
import dev.cantrip.world.Source;
import dev.cantrip.world.TagEvent;
import dev.cantrip.world.World;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;

/** Draws machines, actions and contexts from a seed, with handlers that fail and listeners that meddle, and calls to drive them. */
final class RandomControls {
    private static final List<String> KEYS = List.of("W", "E", "LeftShift");
    private static final List<String> EVENTS = List.of("Go.Fast", "Go", "Back");
    private static final int ACTIONS = 5;
    private static final int CONTEXTS = 3;
    private static final int STATES = 7;

    /** Each enter and exit, as entity, machine and state, with +1 or -1. */
    final List<Map.Entry<List<Object>, Integer>> doors = new ArrayList<>();

    final Game game;
    private final long seed;
    private final SplittableRandom dice;

    RandomControls(long seed) {
        this.seed = seed;
        this.dice = new SplittableRandom(seed);
        game = Game.with(rules());
        game.setLimits(new Limits(100, 12, 8, 150));
        game.world().frames().setRate(8);
    }

    /** Other rules of the same names, for a reload. */
    Source rules() {
        Source source = Source.named("controls")
                .tags("Go.Fast", "Back", "Held", "Cue")
                .add(Effect.named("Aura")
                        .untilRemoved()
                        .grants("Held")
                        .stacking(Stacking.byTarget())
                        .build());
        IntStream.range(0, 2).forEach(i -> source.add(machine("M" + i)));
        IntStream.range(0, ACTIONS).forEach(i -> source.add(action(i)));
        IntStream.range(0, CONTEXTS).forEach(i -> source.add(context(i)));
        return source.on(ErrorEvent.class, event -> {})
                .on(InputEvent.class, event -> meddle(event.player().world()))
                .on(StateEvent.class, event -> meddle(event.entity().world()))
                .on(TagEvent.class, event -> meddle(event.entity().world()));
    }

    private Machine machine(String name) {
        List<State.Builder> states = new ArrayList<>();
        Machine.Builder machine = Machine.named(name);
        for (int i = 0; i < STATES; i++) {
            String state = "S" + i;
            State.Builder built = State.named(state)
                    .enter(step -> door(step, name, state, 1))
                    .exit(step -> door(step, name, state, -1))
                    .on(pick(EVENTS, dice), transition());
            maybe(0.4, () -> built.grants("Held").cues("Cue"));
            maybe(0.3, () -> built.effects("Aura"));
            maybe(0.4, () -> built.after(0.125 * (1 + dice.nextInt(6)), transition()));
            maybe(
                    0.15,
                    () -> built.always(transition()
                            .guard(Condition.of(
                                    in -> in.elapsed() > 0.3 || in.self().count("Held") == 3))));
            maybe(0.15, () -> built.update(step -> meddle(step.self().world())));
            if (i < 2) {
                machine.states(built);
            } else {
                State.Builder parent = pick(states, dice).states(built);
                maybe(0.4, parent::history);
            }
            states.add(built);
        }
        return machine.build();
    }

    private void door(StateStep step, String machine, String state, int way) {
        doors.add(Map.entry(List.of(step.self(), machine, state), way));
        meddle(step.self().world());
    }

    private Transition transition() {
        Transition transition = Transition.to("S" + dice.nextInt(STATES));
        return switch (dice.nextInt(5)) {
            case 0 -> transition.reenter();
            case 1 -> transition.action(step -> meddle(step.self().world()));
            case 2 -> transition.guard(Condition.of(in -> in.self().has("Held")));
            default -> transition;
        };
    }

    private InputAction action(int number) {
        InputAction.Builder action = InputAction.named("A" + number)
                .type(pick(List.of(InputAction.Type.values()), dice))
                .consume(dice.nextInt(4) > 0);
        maybe(0.5, () -> action.triggers(trigger(number)));
        maybe(0.2, () -> action.modifiers(InputModifier.smooth(20)));
        maybe(0.6, () -> action.send(pick(EVENTS, dice)));
        return action.build();
    }

    private InputContext context(int number) {
        InputContext.Builder context =
                InputContext.named("C" + number).map(Mapping.of("W", "A0").named("Main"));
        for (int i = dice.nextInt(5); i > 0; i--) {
            int action = dice.nextInt(ACTIONS);
            Mapping mapping = Mapping.of(dice.nextInt(5) == 0 ? "MouseX" : pick(KEYS, dice), "A" + action);
            context.map(
                    dice.nextBoolean()
                            ? mapping
                            : dice.nextBoolean()
                                    ? mapping.triggers(trigger(action))
                                    : mapping.modifiers(InputModifier.negate()));
        }
        return context.build();
    }

    /** It waits only for actions of a lower number, so there is no cycle. */
    private InputTrigger trigger(int action) {
        List<InputTrigger> triggers = new ArrayList<>(List.of(
                InputTrigger.pressed(),
                InputTrigger.released(),
                InputTrigger.hold(0.3, dice.nextBoolean()),
                InputTrigger.holdAndRelease(0.25),
                InputTrigger.tap(0.3),
                InputTrigger.repeatedTap(2),
                InputTrigger.pulse(0.25, true, 3)));
        if (action > 0) {
            Collections.addAll(
                    triggers,
                    InputTrigger.chord("A" + dice.nextInt(action)),
                    InputTrigger.chord("A0"),
                    InputTrigger.combo("A0", "A" + dice.nextInt(action)));
        }
        return pick(triggers, dice);
    }

    private static void meddle(World world) {
        double roll = world.random().next("meddle");
        if (roll < 0.04) {
            throw new IllegalStateException("a failing handler");
        }
        if (roll < 0.15) {
            act(world, new SplittableRandom(Double.doubleToLongBits(roll)));
        }
    }

    void play(int first, int end) {
        play(first, end, game.world()::advance);
    }

    void play(int first, int end, DoubleConsumer advance) {
        for (int call = first; call < end; call++) {
            SplittableRandom roll = new SplittableRandom(seed * 1000 + call);
            if (roll.nextInt(3) == 0) {
                advance.accept(0.0625 * roll.nextInt(8));
            } else {
                act(game.world(), roll);
            }
        }
    }

    private static void act(World world, SplittableRandom roll) {
        Player player = world.players().named("p").orElse(null);
        Entity hero = world.entity("hero").orElse(null);
        if (hero == null) {
            world.spawn("hero", world.registry().get(Machine.KIND, "M0"));
        } else if (player == null) {
            world.players().add("p");
        } else if (player.exists()) {
            act(player, hero, roll);
        }
    }

    private static void act(Player player, Entity hero, SplittableRandom roll) {
        Input input = Input.of(player);
        String context = "C" + roll.nextInt(CONTEXTS);
        String machine = "M" + roll.nextInt(2);
        int what = roll.nextInt(60);
        switch (what < 10 ? what : 10 + what % 7) {
            case 0 -> player.remove();
            case 1 -> hero.destroy();
            case 2 -> input.flush();
            case 3 -> input.contexts().pop();
            case 4 -> input.contexts().add(context, roll.nextInt(3));
            case 5 -> input.contexts().remove(context);
            case 6 -> input.remap("Main", pick(KEYS, roll));
            case 7 -> input.axis("MouseX", roll.nextInt(3));
            case 8, 9 ->
                (Machines.of(hero).has(machine)
                                ? (Consumer<String>) Machines.of(hero)::remove
                                : (Consumer<String>) Machines.of(hero)::add)
                        .accept(machine);
            case 10 -> {
                player.possess(hero);
                input.contexts().push(context);
            }
            case 11, 12 -> input.press(pick(KEYS, roll));
            case 13, 14, 15 -> input.release(pick(KEYS, roll));
            default -> hero.send(pick(EVENTS, roll));
        }
    }

    private static <T> T pick(List<T> choices, SplittableRandom roll) {
        return choices.get(roll.nextInt(choices.size()));
    }

    private void maybe(double probability, Runnable option) {
        if (dice.nextDouble() < probability) {
            option.run();
        }
    }
}
