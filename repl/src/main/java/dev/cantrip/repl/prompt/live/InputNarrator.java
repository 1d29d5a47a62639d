package dev.cantrip.repl.prompt.live;

import dev.cantrip.input.Contexts;
import dev.cantrip.input.Input;
import dev.cantrip.input.InputEvent;
import dev.cantrip.feature.prompt.Change;
import dev.cantrip.feature.prompt.Style;
import dev.cantrip.world.Player;
import dev.cantrip.world.PlayerEvent;
import dev.cantrip.world.World;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Words what happens to players. An action gets a line when it becomes triggered or is canceled, not on every frame. */
final class InputNarrator {
    private final World world;
    private final Output output;
    private final Set<List<String>> triggered = new HashSet<>();
    private final Map<Player, List<String>> contexts = new HashMap<>();

    InputNarrator(World world, Output output) {
        this.world = world;
        this.output = output;
    }

    void action(InputEvent event) {
        List<String> key = List.of(event.player().name(), event.action());
        if (event.phase() != InputEvent.Phase.TRIGGERED) {
            triggered.remove(key);
        }
        if (event.phase() == InputEvent.Phase.CANCELED
                || (event.phase() == InputEvent.Phase.TRIGGERED && triggered.add(key))) {
            tell(event.player(), event.action() + " " + event.phase().name().toLowerCase(Locale.ROOT));
        }
    }

    void player(PlayerEvent event) {
        tell(event.player(), event.change().name().toLowerCase(Locale.ROOT));
    }

    /** Contexts raise no event, so they are compared with how they were last seen. */
    void compareContexts() {
        for (Player player : world.players().all()) {
            List<String> before = contexts.getOrDefault(player, List.of());
            List<String> now = contextsOf(player);
            before.stream()
                    .filter(name -> !now.contains(name))
                    .forEach(name -> tell(player, "context " + name + " off"));
            now.stream()
                    .filter(name -> !before.contains(name))
                    .forEach(name -> tell(player, "context " + name + " on"));
            contexts.put(player, now);
        }
    }

    void takeContextsAsTheyAre() {
        contexts.clear();
        world.players().all().forEach(player -> contexts.put(player, contextsOf(player)));
    }

    private static List<String> contextsOf(Player player) {
        return Input.of(player).contexts().active().stream()
                .map(Contexts.Entry::name)
                .toList();
    }

    private void tell(Player player, String what) {
        output.add(new Change.Happened(world.time(), player.name(), Style.PLAIN, what, ""));
    }
}
