package dev.cantrip.repl.cli.scaffold;

import dev.cantrip.repl.cli.process.Installation;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import org.graalvm.shadowed.org.json.JSONObject;

/** What lets VS Code start a new project under its debugger. */
public final class LaunchConfiguration {
    private static final String FILE = ".vscode/launch.json";

    private LaunchConfiguration() {}

    /** A scaffold that has it, unless the folder has one of its own. */
    public static Scaffold scaffold(Path folder, Installation installation) {
        var scaffold = new Scaffold(folder);
        if (Files.exists(folder.resolve(FILE), LinkOption.NOFOLLOW_LINKS)) {
            return scaffold;
        }
        // VS Code starts it in the project's folder, from which a relative path would not lead to it.
        Path typed = Path.of(installation.command());
        Path command =
                typed.getParent() == null ? typed : typed.toAbsolutePath().normalize();
        return scaffold.with(
                FILE, Scaffold.template("launch.json").replace("\"cantrip\"", JSONObject.quote(command.toString())));
    }
}
