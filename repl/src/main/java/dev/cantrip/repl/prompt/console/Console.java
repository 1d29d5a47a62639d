package dev.cantrip.repl.prompt.console;

import dev.cantrip.feature.prompt.Text;
import java.io.InputStream;
import java.io.PrintWriter;
import java.util.Optional;

/** The user's end of the prompt. Its methods belong to the game's thread, apart from {@link #post}. */
public interface Console extends Display, AutoCloseable {
    /**
     * The terminal that this process runs in.
     *
     * @param ended what the user is told that a second Ctrl-C ends
     */
    static Console terminal(String ended) {
        return new TerminalConsole(ended);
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

    /** Runs work that Ctrl-C should stop, by calling {@link Assistant#interrupt}. */
    void interruptibly(Runnable work);

    boolean isInteractive();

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
