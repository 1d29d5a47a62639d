package dev.cantrip.input.feature;

import dev.cantrip.feature.Declarations;
import dev.cantrip.feature.PromptDeclarations;
import dev.cantrip.feature.prompt.Figures;
import dev.cantrip.feature.prompt.StepText;
import dev.cantrip.feature.prompt.Style;
import dev.cantrip.feature.prompt.Table;
import dev.cantrip.feature.prompt.Text;
import dev.cantrip.input.Binding;
import dev.cantrip.input.Contexts;
import dev.cantrip.input.Input;
import dev.cantrip.input.InputAction;
import dev.cantrip.input.InputContext;
import dev.cantrip.input.InputEvent;
import dev.cantrip.input.Key;
import dev.cantrip.input.TriggerState;
import dev.cantrip.world.Player;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** What the prompt shows of input: a player's contexts, highest first, with each mapping live or hidden. */
public final class InputPrompt {
    private InputPrompt() {}

    public static void declare(Declarations game) {
        PromptDeclarations prompt = game.prompt();
        prompt.playerSection("", InputPrompt::contexts);
        prompt.list(InputAction.KIND, "actions", action -> "");
        prompt.list(InputContext.KIND, "contexts", context -> "");
        prompt.narrateWithMemory(InputEvent.class, InputNarrator::new);
        prompt.whyPlayer(
                "After a key press, or given a player, it follows the last key to where it stopped.",
                player -> Input.of(player)
                        .lastPress()
                        .map(StepText::lines)
                        .orElse(Text.lines(Style.FAINT, "No frame has read a key of theirs yet.")));
    }

    private static List<Text> contexts(Player player) {
        Input input = Input.of(player);
        var lines = new ArrayList<Text>();
        if (!input.held().isEmpty()) {
            String held = input.held().stream().map(Key::name).collect(Collectors.joining(" "));
            lines.add(Text.of(Style.STRONG, "Held").and("  ").and(Style.WARNING, held));
        }
        List<Binding> bindings = input.bindings();
        for (Contexts.Entry context : input.contexts().active()) {
            String since = (context.stacked() ? ", pushed at " : ", added at ") + Figures.seconds(context.since());
            lines.add(
                    Text.of(Style.STRONG, context.name()).and(Style.FAINT, "  priority " + context.priority() + since));
            var table = new Table();
            bindings.stream()
                    .filter(binding -> binding.context().name().equals(context.name()))
                    .forEach(binding -> row(table, input, binding));
            table.lines().forEach(line -> lines.add(line.indented()));
        }
        if (input.contexts().active().isEmpty()) {
            lines.add(Text.of(Style.FAINT, "No context is active, so keys do nothing."));
        }
        return lines;
    }

    /** How far an action has got. It is empty while the action is at rest. */
    public static Text state(Input input, InputAction action) {
        TriggerState state = input.state(action.name());
        if (state != TriggerState.TRIGGERED) {
            return Text.of(Style.WARNING, state == TriggerState.ONGOING ? "ongoing" : "");
        }
        boolean axis = action.type() != InputAction.Type.BOOLEAN;
        return Text.of(Style.GOOD, "triggered").and(axis ? " " + action.type().format(input.value(action.name())) : "");
    }

    private static void row(Table table, Input input, Binding binding) {
        Style style = binding.isLive() ? Style.PLAIN : Style.FAINT;
        var notes = new ArrayList<String>();
        if (!binding.isLive()) {
            notes.add("hidden by " + binding.hiddenBy());
        }
        notes.add(binding.mapping().describePipeline());
        binding.mapping().name().ifPresent(name -> notes.add("named '" + name + "'"));
        notes.removeIf(String::isEmpty);
        table.row(
                Text.of(style, binding.key() == null ? "no key" : binding.key().name()),
                Text.of(style, binding.action().name()),
                binding.isLive() && input.held().contains(binding.key()) ? state(input, binding.action()) : Text.EMPTY,
                Text.of(Style.FAINT, String.join("; ", notes)));
    }
}
