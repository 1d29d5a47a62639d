package dev.cantrip.repl.prompt.sheet;

import dev.cantrip.feature.prompt.Figures;
import dev.cantrip.feature.prompt.Text;
import dev.cantrip.feature.prompt.Style;
import dev.cantrip.state.Machine;
import dev.cantrip.state.Machines;
import dev.cantrip.state.State;
import dev.cantrip.world.Entity;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;

/** A machine's states and transitions as a tree, with the states that are active marked. */
public final class MachineSheet {
    private static final int MOST_NAMED = 3;

    private MachineSheet() {}

    /** Marks where each of those entities is that runs the machine. */
    public static List<Text> of(Machine machine, List<Entity> entities) {
        List<Entity> running = entities.stream()
                .filter(entity -> Machines.of(entity).has(machine.name()))
                .toList();
        var lines = new ArrayList<>(transitions(machine, machine.root(), List.of()));
        machine.root().children().forEach(state -> lines.addAll(state(machine, state, running)));
        return lines;
    }

    /** The active states, outermost first. */
    public static Text path(Entity entity, String machine) {
        Machines machines = Machines.of(entity);
        List<String> states =
                entity.world().registry().get(Machine.KIND, machine).stateNames();
        return Text.of(
                Style.GOOD,
                states.stream().filter(state -> machines.isIn(machine, state)).collect(Collectors.joining(" › ")));
    }

    private static List<Text> state(Machine machine, State state, List<Entity> running) {
        List<Entity> here = running.stream()
                .filter(entity -> Machines.of(entity).isIn(machine.name(), state.name()))
                .toList();
        Text heading = here.isEmpty()
                ? Text.of(Style.FAINT, "○ ").and(Style.STRONG, state.name())
                : Text.of(Style.GOOD, "● " + state.name());
        if (!here.isEmpty() && state.children().isEmpty()) {
            String who = here.stream()
                    .limit(MOST_NAMED)
                    .map(entity -> entity.name() + " for "
                            + Figures.seconds(Machines.of(entity)
                                    .elapsed(machine.name(), state.name())
                                    .orElse(0)))
                    .collect(Collectors.joining(", "));
            heading = heading.and("  ")
                    .and(Style.NAME, who)
                    .and(here.size() > MOST_NAMED ? " and " + Figures.count(here.size() - MOST_NAMED, "other") : "");
        }
        var below = new ArrayList<Text>();
        String holds = state.describe().entrySet().stream()
                .map(option ->
                        option.getValue().equals("true") || option.getValue().isEmpty()
                                ? option.getKey()
                                : option.getKey() + " " + option.getValue())
                .collect(Collectors.joining("; "));
        if (!holds.isEmpty()) {
            below.add(Text.of(Style.FAINT, holds));
        }
        below.addAll(transitions(machine, state, here));
        state.children().forEach(child -> below.addAll(state(machine, child, here)));

        var lines = new ArrayList<>(List.of(heading));
        below.forEach(line -> lines.add(line.indented().indented()));
        return lines;
    }

    private static List<Text> transitions(Machine machine, State state, List<Entity> here) {
        var lines = new ArrayList<Text>();
        state.on()
                .forEach(on -> lines.add(Text.of(Style.FAINT, "on ")
                        .and(Style.WARNING, on.event().name())
                        .and(" " + on.transition())));
        for (int i = 0; i < state.after().size(); i++) {
            State.After after = state.after().get(i);
            int position = i;
            String due = here.stream()
                    .limit(here.size() == 1 ? 1 : 0)
                    .map(entity -> Machines.of(entity)
                            .timeouts(machine.name(), state.name())
                            .get(position))
                    .filter(Objects::nonNull)
                    .map(seconds -> "  in " + Figures.seconds(seconds))
                    .collect(Collectors.joining());
            String delay = after.delay().toString().replaceFirst("^[\\d.]+$", "$0s");
            lines.add(Text.of(Style.FAINT, "after ")
                    .and(delay + " " + after.transition())
                    .and(Style.GOOD, due));
        }
        state.always()
                .forEach(always -> lines.add(Text.of(Style.FAINT, "always ").and(always.toString())));
        return lines;
    }
}
