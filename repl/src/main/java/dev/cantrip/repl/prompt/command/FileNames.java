package dev.cantrip.repl.prompt.command;

import dev.cantrip.error.CantripException;
import dev.cantrip.repl.prompt.console.Assistant.Completions;
import dev.cantrip.repl.prompt.console.Assistant.Suggestion;
import dev.cantrip.repl.prompt.live.Workbench;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Completes the names of files. */
public final class FileNames {
    public static final List<String> SCRIPTS = List.of(".js", ".ts");

    private FileNames() {}

    /** The folders, and the files with that ending, in the folder that has been typed so far. */
    public static Completions endingIn(Workbench bench, String ending, Arguments typed) {
        return endingIn(bench, List.of(ending), typed);
    }

    public static Completions endingIn(Workbench bench, List<String> endings, Arguments typed) {
        String text = typed.text();
        String folder = text.substring(0, text.lastIndexOf('/') + 1);
        String start = text.substring(folder.length());
        try (Stream<Path> files = Files.list(bench.file(new Arguments(folder + ".", "").path()))) {
            return new Completions(
                    start,
                    files.map(file -> file.getFileName() + (Files.isDirectory(file) ? "/" : ""))
                            .filter(name -> name.endsWith("/")
                                    || endings.stream().anyMatch(name.toLowerCase(Locale.ROOT)::endsWith))
                            .filter(name -> !name.startsWith(".") || start.startsWith("."))
                            .map(name -> new Suggestion(name, ""))
                            .toList());
        } catch (IOException | CantripException e) {
            return new Completions(start, List.of());
        }
    }
}
