package dev.cantrip.input.feature;

import dev.cantrip.error.Names;
import dev.cantrip.feature.prompt.EventLog;
import dev.cantrip.feature.prompt.Narrator;
import dev.cantrip.feature.prompt.Style;
import dev.cantrip.input.Contexts;
import dev.cantrip.input.Input;
import dev.cantrip.input.InputEvent;
import dev.cantrip.world.Player;
import dev.cantrip.world.World;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Words players' input. An action gets a line when it becomes triggered or is canceled, not on every frame. */
final class InputNarrator implements Narrator<InputEvent> {
    private final Set<List<String>> triggered = new HashSet<>();
    private final Map<Player, List<String>> contexts = new HashMap<>();

    @Override
    public void tell(InputEvent event, EventLog log) {
        List<String> key = List.of(event.player().name(), event.action());
        if (event.phase() != InputEvent.Phase.TRIGGERED) {
            triggered.remove(key);
        }
        if (event.phase() == InputEvent.Phase.CANCELED
                || (event.phase() == InputEvent.Phase.TRIGGERED && triggered.add(key))) {
            log.add(event.player().name(), Style.PLAIN, event.action() + " " + Names.word(event.phase()), "");
        }
    }

    /** Contexts raise no event, so they are compared with how they were last seen. */
    @Override
    public void compare(World world, EventLog log) {
        List<Player> players = world.players().all();
        contexts.keySet().retainAll(players);
        for (Player player : players) {
            List<String> before = contexts.getOrDefault(player, List.of());
            List<String> now = Input.of(player).contexts().active().stream()
                    .map(Contexts.Entry::name)
                    .toList();
            before.stream()
                    .filter(name -> !now.contains(name))
                    .forEach(name -> log.add(player.name(), Style.PLAIN, "context " + name + " off", ""));
            now.stream()
                    .filter(name -> !before.contains(name))
                    .forEach(name -> log.add(player.name(), Style.PLAIN, "context " + name + " on", ""));
            contexts.put(player, now);
        }
    }
}
