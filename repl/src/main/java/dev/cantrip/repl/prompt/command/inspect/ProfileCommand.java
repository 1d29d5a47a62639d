package dev.cantrip.repl.prompt.command.inspect;

import dev.cantrip.error.CantripException;
import dev.cantrip.repl.prompt.command.Arguments;
import dev.cantrip.repl.prompt.command.Command;
import dev.cantrip.repl.prompt.command.table.Commands;
import dev.cantrip.repl.prompt.console.Assistant.Suggestion;
import dev.cantrip.repl.prompt.live.Evaluator;
import dev.cantrip.repl.prompt.live.Workbench;
import dev.cantrip.repl.prompt.view.ProfileTables;
import dev.cantrip.script.profiling.Profile;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** {@code :profile}: where the time goes. */
public final class ProfileCommand {
    private final Workbench bench;
    private final Consumer<String> commands;

    /** @param commands runs a line that is a command */
    public ProfileCommand(Workbench bench, Consumer<String> commands) {
        this.bench = bench;
        this.commands = commands;
    }

    public Command command() {
        return Command.named(
                        "profile", "[start|stop|reset|all|LINE]", "List rules and functions by their time.", this::run)
                .explained(
                        "The first :profile starts measuring, and each later one lists what has run since. With a line of"
                                + " JavaScript or a command, it measures only that.",
                        ":profile :advance 10")
                .completing(typed -> typed.offer(Stream.of(
                        new Suggestion("start", "measure from now"),
                        new Suggestion("stop", "stop measuring, and list"),
                        new Suggestion("reset", "drop the figures"),
                        new Suggestion("all", "list every row"))));
    }

    private void run(Arguments typed) {
        Profile profile = bench.project().profile();
        String line = typed.text().strip();
        switch (line.toLowerCase(Locale.ROOT)) {
            case "" -> {
                if (profile.isOn()) {
                    list(profile, ProfileTables.USUAL_ROWS);
                } else {
                    start(profile);
                }
            }
            case "start", "on" -> start(profile);
            case "stop", "off" -> {
                if (!profile.isOn()) {
                    throw new CantripException("Nothing is being measured. :profile starts that.");
                }
                profile.stop();
                list(profile, ProfileTables.USUAL_ROWS);
            }
            case "reset" -> {
                profile.reset();
                bench.output().note("The figures are dropped.");
            }
            case "all" -> list(profile, Integer.MAX_VALUE);
            default -> measure(profile, line);
        }
    }

    private void start(Profile profile) {
        profile.reset();
        profile.start();
        bench.output().note("Measuring from now. :profile lists what has run, and :profile stop ends it.");
    }

    private void measure(Profile profile, String line) {
        if (profile.isOn()) {
            throw new CantripException(
                    "Everything is being measured already. To measure one line, first :profile stop.");
        }
        profile.reset();
        profile.start();
        try {
            if (Commands.isCommand(line)) {
                commands.accept(line);
            } else {
                new Evaluator(bench).evaluate(line);
            }
        } finally {
            profile.stop();
        }
        list(profile, ProfileTables.USUAL_ROWS);
    }

    private void list(Profile profile, int rows) {
        bench.output().print(ProfileTables.of(List.of(profile), rows));
    }
}
