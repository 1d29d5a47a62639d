package dev.cantrip.repl.cli.process;

import java.nio.file.Path;
import java.util.Objects;

/**
 * Where this copy of Cantrip is.
 *
 * @param home the distribution, which holds {@code lib} and {@code plugins}
 * @param examples the bundled projects
 * @param command what the user typed to start it, for the commands that it suggests
 */
public record Installation(Path home, Path examples, String command, String version) {
    public static Installation ofThisProcess() {
        Path home = Path.of(System.getProperty("cantrip.home", "target/dist")).toAbsolutePath();
        return new Installation(
                home,
                home.resolve(System.getProperty("cantrip.examples", "scripts")),
                System.getProperty("cantrip.command", "cantrip"),
                Objects.requireNonNullElse(Installation.class.getPackage().getImplementationVersion(), "unpackaged"));
    }

    public Path bundledPlugins() {
        return home.resolve("plugins");
    }

    Path compiler() {
        return home.resolve("jit");
    }

    public Path arena() {
        return examples.resolve("arena");
    }
}
