package dev.cantrip.repl.prompt.command.table;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.feature.prompt.CommandLine;
import dev.cantrip.feature.prompt.CommandParameter;
import dev.cantrip.repl.prompt.command.Arguments;
import dev.cantrip.repl.prompt.command.Command;
import dev.cantrip.repl.prompt.console.Assistant.Suggestion;
import dev.cantrip.repl.prompt.live.Workbench;
import dev.cantrip.world.World;
import dev.cantrip.world.narration.FeatureCode;
import dev.cantrip.world.rules.PromptItems;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;

/** Makes rows of the command table from the commands that features declare. */
final class FeatureCommands {
    private final Workbench bench;
    private final World world;

    FeatureCommands(Workbench bench) {
        this.bench = bench;
        this.world = bench.world();
    }

    /** Those of the features that are loaded now. */
    List<Command> all() {
        return world.registry().features().all(PromptItems.Command.class).stream()
                .map(this::row)
                .toList();
    }

    private Command row(PromptItems.Command declared) {
        String parameters = declared.parameters().stream().map(Object::toString).collect(Collectors.joining(" "));
        return Command.named(declared.name(), parameters, declared.sentence(), typed -> run(declared, typed))
                .explained("", declared.example())
                .completing(typed -> typed.offerWords(
                        choices(declared, typed.finished().size()).stream().map(word -> new Suggestion(word, ""))));
    }

    private void run(PromptItems.Command declared, Arguments typed) {
        List<CommandParameter<?>> parameters = declared.parameters();
        int required =
                (int) parameters.stream().filter(CommandParameter::isRequired).count();
        var words = new ArrayList<>(typed.words(required, parameters.size()));
        for (int i = 0; i < words.size(); i++) {
            String meant = bench.resolve(words.get(i));
            if (!meant.equals(words.get(i)) && choices(declared, i).contains(meant)) {
                words.set(i, meant);
            }
        }
        bench.transactions()
                .runCommand(
                        (":" + declared.name() + " " + typed.text()).strip(),
                        () -> FeatureCode.run(
                                name(declared),
                                declared.origin(),
                                () -> List.copyOf(Objects.requireNonNull(
                                        declared.code().apply(new CommandLine(world, parameters, words)),
                                        "it gave null"))));
    }

    /** None if the feature's code fails, since completion has nowhere to say so. */
    private List<String> choices(PromptItems.Command declared, int place) {
        try {
            return place >= declared.parameters().size()
                    ? List.of()
                    : FeatureCode.read(
                            world,
                            name(declared),
                            declared.origin(),
                            () -> List.copyOf(declared.parameters().get(place).choices(world)));
        } catch (CantripException e) {
            return List.of();
        }
    }

    private static String name(PromptItems.Command declared) {
        return "The command " + Names.quote(":" + declared.name());
    }
}
