package dev.cantrip.repl.prompt.console;

import static java.util.Objects.requireNonNull;

import dev.cantrip.feature.prompt.Style;
import dev.cantrip.feature.prompt.Text;
import dev.cantrip.repl.terminal.Palette;
import java.io.IOError;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Collectors;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.UserInterruptException;
import org.jline.terminal.Attributes;
import org.jline.terminal.Attributes.LocalFlag;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.utils.AttributedString;
import org.jline.utils.InfoCmp.Capability;
import org.jline.utils.Status;
import org.jspecify.annotations.Nullable;

/** A real terminal, with editing, history and a status line. */
final class TerminalConsole implements Console {
    private static final int INTERRUPTED = 130;
    private static final int DEFAULT_WIDTH = 80;

    /** JLine's log would land in the middle of a line. The field keeps the logger, and so its level, alive. */
    private final Logger jline = Logger.getLogger("org.jline");

    private final String ended;
    private final Terminal terminal;
    private final Attributes original;
    private final Palette palette = Palette.forStandardOutput();
    private final Inbox inbox = new Inbox();
    private final Interrupts interrupts = new Interrupts(this::warnStillRunning, this::exit);

    /**
     * Prints above a line that is being edited. That takes JLine's lock, which the reader holds while it waits for an
     * answer from the game's thread, so the game's thread must not take it.
     */
    private final ExecutorService above = Inbox.daemon("cantrip-display");

    private @Nullable Editing editing;
    private volatile @Nullable Screen screen;
    private String prompt = "";
    private boolean reading;

    private record Editing(Assistant assistant, LineEditor editor, SharedReader reader) {}

    TerminalConsole(String ended) {
        this.ended = ended;
        jline.setLevel(Level.OFF);
        terminal = open();
        original = terminal.getAttributes();
        // What is typed while a line runs should show once, at the next prompt.
        var quiet = new Attributes(original);
        quiet.setLocalFlag(LocalFlag.ECHO, false);
        quiet.setLocalFlag(LocalFlag.ICANON, false);
        terminal.setAttributes(quiet);
    }

    private static Terminal open() {
        try {
            // Probing for grapheme clusters would swallow the keys that were typed during start-up.
            return TerminalBuilder.builder().dumb(true).graphemeCluster(false).build();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void attach(Assistant assistant) {
        var editor = new LineEditor(assistant, inbox, palette);
        SharedReader reader = editor.reader(terminal);
        try {
            reader.setVariable(LineReader.HISTORY_FILE, HistoryFile.ofThisUser());
        } catch (IOException e) {
            complain(List.of(Text.of(Style.FAINT, "History will not be kept: cannot write " + e.getMessage())));
        }
        editing = new Editing(assistant, editor, reader);
        terminal.handle(Terminal.Signal.INT, signal -> interrupts.press());
    }

    @Override
    public void show(String nextPrompt, Text status) {
        prompt = nextPrompt;
        requireNonNull(editing).editor.refreshNames();
        AttributedString shown = AttributedString.fromAnsi(palette.paint(status));
        SharedReader reader = requireNonNull(editing).reader;
        Runnable update = () -> reader.showStatus(shown);
        if (reading) {
            above.execute(update);
        } else if (screen == null || !screen.isOpen()) {
            update.run();
        }
    }

    @Override
    public Optional<Input> read() {
        Editing current = requireNonNull(editing);
        reading = true;
        try {
            return inbox.serveDuring(() -> readLine(current.reader, palette.paint(Style.STRONG, prompt)));
        } finally {
            reading = false;
            CompletableFuture.runAsync(() -> {}, above).join();
        }
    }

    private Optional<Input> readLine(LineReader reader, String painted) {
        try {
            return Optional.of(new Input(reader.readLine(painted), 0));
        } catch (UserInterruptException e) {
            // A reload may be running behind the line.
            interrupts.press();
            if (e.getPartialLine().isEmpty() && !inbox.isClosed()) {
                reader.printAbove(palette.paint(Style.FAINT, "  To leave, press Ctrl-D or type :quit."));
            }
            return Optional.of(Input.NONE);
        } catch (EndOfFileException | IOError e) {
            // JLine throws the second when the terminal has gone away.
            return Optional.empty();
        }
    }

    @Override
    public void post(Runnable task) {
        inbox.post(task);
    }

    @Override
    public void interruptibly(Runnable work) {
        interrupts.during(work, requireNonNull(editing).assistant::interrupt);
    }

    @Override
    public void print(List<Text> lines) {
        if (lines.isEmpty()) {
            return;
        }
        String text = lines.stream().map(line -> palette.paint(line) + "\n").collect(Collectors.joining());
        if (reading) {
            LineReader reader = requireNonNull(editing).reader;
            above.execute(() -> reader.printAbove(text));
        } else {
            write(text);
        }
    }

    @Override
    public void complain(List<Text> lines) {
        print(lines);
    }

    private void write(String text) {
        terminal.writer().print(text);
        terminal.flush();
    }

    private void warnStillRunning() {
        write(palette.paint(Style.WARNING, "  Still running. A second Ctrl-C ends " + ended + ".") + "\n");
    }

    private void exit() {
        write(palette.paint(
                        Style.WARNING, "  " + requireNonNull(editing).assistant.rescue()) + "\n");
        close();
        System.exit(INTERRUPTED);
    }

    @Override
    public Optional<Screen> openScreen() {
        if (terminal.getStringCapability(Capability.cursor_address) == null || terminal.getRows() == 0) {
            return Optional.empty();
        }
        screen = new Screen(terminal, palette, inbox, interrupts);
        return Optional.of(screen);
    }

    @Override
    public int handOver(List<String> command) throws IOException {
        Attributes own = terminal.getAttributes();
        // Ctrl-C reaches both processes, and is meant for the other.
        Terminal.SignalHandler onInterrupt = terminal.handle(Terminal.Signal.INT, signal -> {});
        Status.getExistingStatus(terminal).ifPresent(Status::hide);
        terminal.flush();
        terminal.setAttributes(original);
        try {
            return new ProcessBuilder(command)
                    .inheritIO()
                    .start()
                    .onExit()
                    .join()
                    .exitValue();
        } finally {
            terminal.setAttributes(own);
            terminal.handle(Terminal.Signal.INT, onInterrupt);
            // The window may have changed its size meanwhile.
            Status.getExistingStatus(terminal).ifPresent(Status::resize);
        }
    }

    @Override
    public boolean isInteractive() {
        return true;
    }

    @Override
    public int width() {
        return terminal.getColumns() > 0 ? terminal.getColumns() : DEFAULT_WIDTH;
    }

    @Override
    public void close() {
        Optional.ofNullable(screen).filter(Screen::isOpen).ifPresent(Screen::close);
        inbox.close();
        // A lost server ends the prompt in mid-line, and JLine then puts back the modes that it found, not the
        // original.
        inbox.awaitReader();
        above.shutdown();
        Status.getExistingStatus(terminal).ifPresent(Status::hide);
        terminal.setAttributes(original);
        try {
            terminal.close();
        } catch (IOException e) {
            throw new IOError(e);
        }
    }
}
