package dev.cantrip.repl.prompt;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cantrip.runtime.ProjectOptions;
import java.io.ByteArrayInputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;

/** What the prompt made of some piped input. Its lines are stripped, and a run of spaces counts as one. */
record Piped(int status, List<String> out, List<String> err) {
    static Piped run(Path project, String input) {
        return run(project, input.getBytes(UTF_8));
    }

    static Piped run(Path project, byte[] input) {
        return run(project, ProjectOptions.defaults(), input);
    }

    static Piped run(Path project, ProjectOptions options, byte[] input) {
        var out = new StringWriter();
        var err = new StringWriter();
        int status = Prompt.on(project, options)
                .run(new ByteArrayInputStream(input), new PrintWriter(out), new PrintWriter(err));
        return new Piped(status, lines(out), lines(err));
    }

    private static List<String> lines(StringWriter written) {
        return written.toString()
                .lines()
                .map(line -> line.strip().replaceAll(" +", " "))
                .toList();
    }
}
