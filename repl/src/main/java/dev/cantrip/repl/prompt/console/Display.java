package dev.cantrip.repl.prompt.console;

import dev.cantrip.feature.prompt.Text;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The user as a running line knows them, whether they are in this process or attached to it. */
public interface Display {
    void print(List<Text> lines);

    /** Prints errors and warnings. */
    void complain(List<Text> lines);

    /** Takes over the terminal until the screen is closed. Empty if there is none that can draw a panel. */
    Optional<Screen> openScreen();

    /** Runs a program that has the terminal to itself, and returns its exit status. It gets no piped input. */
    int handOver(List<String> command) throws IOException;

    /** From any thread: has the game's thread run a task when it is next waiting for input. */
    void post(Runnable task);

    /** In columns. */
    int width();

    /** Where the paths that they type start from. */
    default Path folder() {
        return Path.of("");
    }

    default Map<String, String> environment() {
        return System.getenv();
    }
}
