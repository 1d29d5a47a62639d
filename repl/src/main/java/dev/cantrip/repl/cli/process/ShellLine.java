package dev.cantrip.repl.cli.process;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.regex.Pattern;

/** A command for the user to paste into a POSIX shell. */
public final class ShellLine {
    private static final Pattern NEEDS_NO_QUOTES = Pattern.compile("[\\w./+:@-]+");

    private ShellLine() {}

    public static String of(String... words) {
        return Arrays.stream(words).map(ShellLine::quoted).collect(joining(" "));
    }

    /** A path that no command will take for an option. */
    public static String path(Path path) {
        String shown = Output.shown(path);
        return shown.startsWith("-") ? "./" + shown : shown;
    }

    /** A path that the shell will run, rather than look for on the PATH. */
    public static String program(Path file) {
        String shown = path(file);
        return shown.contains("/") ? shown : "./" + shown;
    }

    private static String quoted(String word) {
        return NEEDS_NO_QUOTES.matcher(word).matches() ? word : "'" + word.replace("'", "'\\''") + "'";
    }
}
