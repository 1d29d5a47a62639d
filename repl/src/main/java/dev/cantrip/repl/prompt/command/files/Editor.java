package dev.cantrip.repl.prompt.command.files;

import dev.cantrip.repl.prompt.command.Arguments;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The user's editor.
 *
 * @param variable the variable of the environment that names it
 * @param setting a command, perhaps with arguments
 */
record Editor(String variable, String setting) {
    /** What a shell exits with when it cannot run a program, and when it cannot find one. */
    static final List<Integer> NOT_STARTED = List.of(126, 127);

    static Optional<Editor> of(Map<String, String> environment) {
        return Stream.of("VISUAL", "EDITOR")
                .map(name -> new Editor(name, environment.getOrDefault(name, "").strip()))
                .filter(editor -> !editor.setting.isEmpty())
                .findFirst();
    }

    /**
     * The command that opens a file at a line. As for Git, the setting is shell text. The file's name is an argument, which
     * no shell reads.
     *
     * @param file absolute, so that it cannot pass for an option
     */
    List<String> opening(Path file, int line) {
        boolean isPath = new File(setting).isFile();
        List<String> words = isPath ? List.of(setting) : new Arguments(setting, "").words();
        boolean hasShell = File.separatorChar == '/';
        var command = new ArrayList<>(hasShell && !isPath ? List.of("sh", "-c", setting + " \"$@\"", "sh") : words);
        command.addAll(words.stream()
                .flatMap(word -> place(programName(word), file.toString(), line).stream())
                .findFirst()
                .orElse(List.of("+" + line, file.toString())));
        return command;
    }

    private static String programName(String word) {
        return word.toLowerCase(Locale.ROOT).replaceAll(".*[/\\\\]|(64)?\\.(exe|cmd|bat|sh)$", "");
    }

    /** Empty for a word that is no editor, and for those that take {@code +LINE}, as vi, nano, emacs and most others do. */
    private static Optional<List<String>> place(String program, String file, int line) {
        return Optional.ofNullable(
                switch (program) {
                    case "code", "code-insiders", "code-oss", "codium", "vscodium", "cursor", "windsurf" ->
                        List.of("--goto", file + ":" + line);
                    case "subl", "sublime_text", "zed", "zeditor", "hx", "helix", "atom", "pulsar" ->
                        List.of(file + ":" + line);
                    case "idea", "webstorm", "rider", "pycharm", "clion", "kate", "kwrite", "mate" ->
                        List.of("--line", Integer.toString(line), file);
                    case "notepad++" -> List.of("-n" + line, file);
                    case "notepad", "open", "xdg-open", "ed" -> List.of(file);
                    default -> null;
                });
    }
}
