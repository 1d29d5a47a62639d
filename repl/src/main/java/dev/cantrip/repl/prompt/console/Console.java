package dev.cantrip.repl.prompt.console;

import dev.cantrip.feature.prompt.Text;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.util.List;
import java.util.Optional;

/** The user's end of the prompt. Its methods belong to the game's thread, apart from {@link #post}. */
public interface Console extends AutoCloseable {
    /** The terminal that this process runs in. */
    static Console terminal() {
        return new TerminalConsole();
    }

    /** Reads UTF-8 with no prompts or editing. */
    static Console piped(InputStream in, PrintWriter out, PrintWriter err) {
        return new PipedConsole(in, out, err);
    }

    /** Must come before the first {@link #read}. */
    void attach(Assistant assistant);

    /** Sets the prompt for the next input, and the status line. */
    void show(String prompt, Text status);

    /** Waits for one complete input, and meanwhile runs what is posted. Empty once the input has ended. */
    Optional<Input> read();

    /** From any thread: has the game's thread run a task when it is next waiting for input. */
    void post(Runnable task);

    /** Runs work that Ctrl-C should stop, by calling {@link Assistant#interrupt}. */
    void interruptibly(Runnable work);

    void print(List<Text> lines);

    /** Prints errors and warnings. */
    void complain(List<Text> lines);

    /** Takes over the terminal until the screen is closed. Empty if there is none that can draw a panel. */
    Optional<Screen> openScreen();

    /** Runs a program that has the terminal to itself, and returns its exit status. It gets no piped input. */
    int handOver(List<String> command) throws IOException;

    boolean isInteractive();

    /** In columns. */
    int width();

    @Override
    void close();

    /**
     * One or more lines that are run together.
     *
     * @param line where it starts in piped input, from 1; 0 at a terminal
     */
    record Input(String text, int line) {
        public static final Input NONE = new Input("", 0);
    }
}
