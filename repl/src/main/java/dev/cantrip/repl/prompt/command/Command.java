package dev.cantrip.repl.prompt.command;

import dev.cantrip.repl.prompt.console.Assistant.Completions;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * One row of the command table.
 *
 * @param name without the colon
 * @param parameters as help shows them
 * @param details what {@code :help NAME} adds to the summary
 * @param completer is given the arguments up to the cursor
 */
public record Command(
        String name,
        String parameters,
        String summary,
        String details,
        String example,
        Consumer<Arguments> action,
        Function<Arguments, Completions> completer) {
    public static Command named(String name, String parameters, String summary, Consumer<Arguments> action) {
        return new Command(name, parameters, summary, "", "", action, typed -> new Completions("", List.of()));
    }

    public Command explained(String more, String line) {
        return new Command(name, parameters, summary, more, line, action, completer);
    }

    public Command completing(Function<Arguments, Completions> suggestions) {
        return new Command(name, parameters, summary, details, example, action, suggestions);
    }

    public String usage() {
        return (":" + name + " " + parameters).strip();
    }
}
