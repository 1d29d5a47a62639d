package dev.cantrip.repl.prompt.console;

import java.io.IOError;
import java.util.List;
import org.jline.reader.impl.LineReaderImpl;
import org.jline.terminal.Terminal;
import org.jline.utils.AttributedString;
import org.jline.utils.Status;

/** JLine's reader, with a status line that another thread may update while a line is being edited. */
final class SharedReader extends LineReaderImpl {
    SharedReader(Terminal terminal) {
        super(terminal, "cantrip", null);
    }

    /** A terminal that hangs up sends SIGCONT too, on which JLine would draw the line again. */
    @Override
    protected void handleSignal(Terminal.Signal signal) {
        try {
            super.handleSignal(signal);
        } catch (IOError | IllegalStateException terminalIsGone) {
            // The reader finds that out for itself, and ends the prompt.
        }
    }

    /** The reader draws the status line too. A terminal remembers one cursor position, so they must take turns. */
    void showStatus(AttributedString text) {
        lock.lock();
        try {
            Status status = Status.getStatus(terminal);
            if (status != null) {
                status.update(List.of(text));
            }
        } finally {
            lock.unlock();
        }
    }
}
