package dev.cantrip.state;

import dev.cantrip.feature.Declarations;
import dev.cantrip.feature.PromptDeclarations;
import dev.cantrip.feature.prompt.Figures;
import dev.cantrip.feature.prompt.Style;
import dev.cantrip.feature.prompt.Table;
import dev.cantrip.feature.prompt.Text;
import dev.cantrip.world.Entity;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the prompt shows of machines. */
public final class MachinePrompt {
    private static final int MOST_NAMED = 3;

    private MachinePrompt() {}

    static void declare(Declarations game) {
        PromptDeclarations prompt = game.prompt();
        prompt.entitySection("States", MachinePrompt::paths);
        prompt.ruleSection(Machine.KIND, (machine, world) -> tree(machine, world.entities()));
        prompt.narrate(
                StateEvent.class,
                (event, log) ->
                        log.add(event.entity().name(), Style.GOOD, event.from() + " → " + event.to(), event.machine()));
    }

    private static List<Text> paths(Entity entity) {
        var table = new Table();
        Machines.of(entity).names().forEach(name -> table.row(Text.of(name), path(entity, name)));
        return table.lines();
    }

    /** The states and transitions. Each state that one of those entities is in is marked. */
    private static List<Text> tree(Machine machine, List<Entity> entities) {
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
        String holds = options(state);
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

    /** What a state holds and runs, under the names that scripts give them. */
    private static String options(State state) {
        var options = new LinkedHashMap<String, List<?>>();
        options.put("initial", Stream.ofNullable(state.initial).toList());
        options.put("history", yesIf(state.history));
        options.put("grants", state.grants);
        options.put("effects", state.effects);
        options.put("cues", state.cues);
        options.put("enter", yesIf(state.enter != null));
        options.put("update", yesIf(state.update != null));
        options.put("exit", yesIf(state.exit != null));
        return options.entrySet().stream()
                .filter(option -> !option.getValue().isEmpty())
                .map(option -> option.getValue().stream()
                        .map(Object::toString)
                        .collect(Collectors.joining(", ", option.getKey() + " ", "")))
                .collect(Collectors.joining("; "));
    }

    private static List<String> yesIf(boolean set) {
        return set ? List.of("yes") : List.of();
    }
}
