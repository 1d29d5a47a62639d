package dev.cantrip.controls;

import dev.cantrip.input.Input;
import dev.cantrip.input.InputAction;
import dev.cantrip.input.InputContext;
import dev.cantrip.input.InputEvent;
import dev.cantrip.input.InputModifier;
import dev.cantrip.input.InputTrigger;
import dev.cantrip.input.Mapping;
import dev.cantrip.world.Definition;
import dev.cantrip.world.Game;
import dev.cantrip.world.Player;
import dev.cantrip.world.Source;
import dev.cantrip.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** A player at 8 frames a second, whose actions' events are spelt out frame by frame. */
final class Rig {
    final Game game;
    final World world;
    final Player player;
    final Input input;
    final List<InputEvent> events = new ArrayList<>();

    /** Every context among the rules is pushed, in order. */
    Rig(Definition... rules) {
        game = Game.with(Source.named("rules").tags("Input.Use").add(rules));
        world = game.world();
        world.frames().setRate(8);
        player = world.players().add("p");
        input = Input.of(player);
        game.registry().names(InputContext.KIND).forEach(input.contexts()::push);
        game.on(InputEvent.class, events::add);
    }

    static InputAction action(String name, InputTrigger... triggers) {
        return InputAction.named(name).triggers(triggers).build();
    }

    static InputAction axis(String name, InputModifier... modifiers) {
        return InputAction.named(name)
                .type(InputAction.Type.AXIS3D)
                .modifiers(modifiers)
                .build();
    }

    static InputContext context(String name, Mapping... mappings) {
        return InputContext.named(name).map(mappings).build();
    }

    /** Runs a frame, and gives that action's events as letters: S, O, T, C and X for canceled. */
    String frame(String action) {
        events.clear();
        world.frames().run(1);
        return heard(action);
    }

    String heard(String action) {
        String letters = events.stream()
                .filter(event -> event.action().equals(action))
                .map(event -> event.phase() == InputEvent.Phase.CANCELED
                        ? "X"
                        : event.phase().name().substring(0, 1))
                .collect(Collectors.joining());
        return letters.isEmpty() ? "-" : letters;
    }

    /** One frame for each mark: a letter is the one key that is down, and a dot is none. */
    String play(String action, String pattern) {
        List<String> frames = new ArrayList<>();
        for (int i = 0; i < pattern.length(); i++) {
            String key = pattern.substring(i, i + 1);
            input.held().stream().filter(held -> !held.name().equals(key)).forEach(held -> input.release(held.name()));
            if (!key.equals(".")) {
                input.press(key);
            }
            frames.add(frame(action));
        }
        return String.join(" ", frames);
    }
}
