package dev.cantrip.repl.cli.scaffold;

import dev.cantrip.repl.cli.process.Output;
import dev.cantrip.repl.cli.process.ShellLine;
import dev.cantrip.runtime.files.ProjectFiles;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** What {@code new plugin --script} writes. */
public record ScriptPluginScaffold(Path folder, String id) {
    /** The names in the templates start with this, so that they are valid scripts as they stand. */
    private static final String SAMPLE_NAME = "MyPlugin";

    public void write(String command, Output output) {
        var scaffold = new Scaffold(folder);
        for (String file : List.of("plugin.properties", "main.js", "main.test.js")) {
            scaffold.with(
                    file,
                    Scaffold.template("script-plugin/" + file)
                            .replace("{{id}}", id)
                            .replace(SAMPLE_NAME, prefix()));
        }
        scaffold.write();

        String path = ShellLine.path(folder);
        output.result("Wrote the plugin " + id + " in " + Output.shown(folder) + ". Test it with:");
        output.result("  " + ShellLine.of(command, "test", path));
        if (ProjectFiles.isInstalledPlugin(folder.toAbsolutePath().normalize())) {
            output.result("Its project loads it, and reloads it whenever you save one of its files.");
        } else {
            output.result("Try it at the prompt, which reloads it whenever you save one of its files:");
            output.result("  " + ShellLine.of(command, "--plugin", path));
        }
        output.result("Make a jar of it, to give to others:");
        output.result("  " + ShellLine.of(command, "plugin", "pack", path));
    }

    /** {@code FrostMagic} for {@code frost-magic}. Two plugins cannot define the same name. */
    private String prefix() {
        String words = Arrays.stream(id.split("-", -1))
                .map(word -> word.substring(0, 1).toUpperCase(Locale.ROOT) + word.substring(1))
                .collect(Collectors.joining());
        return Character.isLetter(words.charAt(0)) ? words : "Plugin" + words;
    }
}
