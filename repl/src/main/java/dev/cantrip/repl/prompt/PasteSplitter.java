package dev.cantrip.repl.prompt;

import dev.cantrip.repl.prompt.command.table.Commands;
import dev.cantrip.repl.prompt.console.Console.Input;
import dev.cantrip.repl.prompt.syntax.Snippet;
import dev.cantrip.runtime.Project;
import java.util.ArrayList;
import java.util.List;

/** A paste arrives as one input, though it may mix commands with JavaScript. */
final class PasteSplitter {
    private PasteSplitter() {}

    /** Each command, and each run of JavaScript between them. A colon that continues an expression is no command. */
    static List<Input> split(Input input, Project project) {
        var parts = new ArrayList<Input>();
        var script = new ArrayList<String>();
        for (String line : input.text().lines().toList()) {
            if (Commands.isCommand(line) && isComplete(String.join("\n", script), project)) {
                parts.add(new Input(String.join("\n", script), input.line()));
                parts.add(new Input(line.strip(), input.line()));
                script.clear();
            } else {
                script.add(line);
            }
        }
        parts.add(new Input(String.join("\n", script), input.line()));
        parts.removeIf(part -> part.text().isBlank());
        return parts;
    }

    static boolean isComplete(String script, Project project) {
        if (script.isBlank()) {
            return true;
        }
        Snippet snippet = Snippet.of(script);
        return !snippet.unfinished() && project.session().isComplete(snippet.code());
    }
}
