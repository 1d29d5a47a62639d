package dev.cantrip.repl.prompt.console;

import dev.cantrip.feature.prompt.Text;
import dev.cantrip.repl.terminal.Palette;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jline.terminal.Attributes;
import org.jline.terminal.Attributes.ControlChar;
import org.jline.terminal.Attributes.InputFlag;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import org.jline.terminal.Terminal.KittyKeyboardMode;
import org.jline.terminal.impl.KittyKeyboardSupport;
import org.jline.utils.AttributedString;
import org.jline.utils.Curses;
import org.jline.utils.Display;
import org.jline.utils.InfoCmp.Capability;
import org.jline.utils.NonBlockingReader;
import org.jline.utils.Status;

/**
 * The whole terminal, taken over for single keys and a panel. Closing it, or the end of the process by any signal that
 * can be caught, puts the terminal back.
 */
public final class Screen implements AutoCloseable {
    private static final int ESC = 27;
    private static final String FOCUS_AND_KITTY_OFF = "\033[?1004l\033[<u";
    private static final int SEQUENCE_MILLIS = 30;
    private static final int LONGEST_SEQUENCE = 64;
    private static final Keystroke LEAVE = new Keystroke(Keystroke.ESCAPE, Keystroke.Motion.PRESS, false);

    private final Terminal terminal;
    private final Palette palette;
    private final Inbox inbox;
    private final Attributes before;
    private final Terminal.SignalHandler onInterrupt;
    private final Display display;
    private final boolean speaksKitty;
    private final KeyReleases releases;
    private final String undoing;
    private final Thread onExit = new Thread(this::restoreOnExit);
    private final AtomicBoolean interrupted = new AtomicBoolean();
    private boolean restored;

    Screen(Terminal terminal, Palette palette, Inbox inbox, Interrupts interrupts) {
        this.terminal = terminal;
        this.palette = palette;
        this.inbox = inbox;
        before = terminal.getAttributes();
        display = new Display(terminal, true);
        speaksKitty = terminal.hasKittyKeyboardSupport();
        releases = new KeyReleases(speaksKitty);
        undoing = Stream.of(Capability.cursor_normal, Capability.exit_ca_mode)
                .map(terminal::getStringCapability)
                .filter(Objects::nonNull)
                .map(capability -> Curses.tputs(capability))
                .collect(Collectors.joining("", speaksKitty ? FOCUS_AND_KITTY_OFF : "", ""));
        // The first Ctrl-C leaves in good order. Only a frame that will not end needs more.
        onInterrupt = terminal.handle(Terminal.Signal.INT, signal -> {
            if (interrupted.getAndSet(true)) {
                interrupts.press();
            }
        });
        Runtime.getRuntime().addShutdownHook(onExit);

        var keys = new Attributes(before);
        keys.setInputFlags(EnumSet.of(InputFlag.ICRNL, InputFlag.IXON), false);
        keys.setControlChar(ControlChar.VSUSP, 0);
        keys.setControlChar(ControlChar.VQUIT, 0);
        keys.setControlChar(ControlChar.VMIN, 1);
        keys.setControlChar(ControlChar.VTIME, 0);
        terminal.setAttributes(keys);
        Status.getExistingStatus(terminal).ifPresent(Status::hide);
        terminal.puts(Capability.enter_ca_mode);
        terminal.puts(Capability.cursor_invisible);
        if (speaksKitty) {
            terminal.setKittyKeyboardMode(EnumSet.complementOf(EnumSet.of(KittyKeyboardMode.ReportText)));
            terminal.trackFocus(true);
            terminal.writer().print(KittyKeyboardSupport.QUERY_FLAGS);
            terminal.flush();
        }
    }

    /** Whether the terminal tells of releases as well as presses, so far as is known by now. */
    public boolean reportsReleases() {
        return releases.areReported(millis());
    }

    private static long millis() {
        return System.nanoTime() / 1_000_000;
    }

    /** Waits at most that long for a key. The end of the input counts as Escape. */
    public Optional<Keystroke> read(long millis) {
        try {
            NonBlockingReader reader = terminal.reader();
            int first = interrupted.get() ? NonBlockingReader.EOF : reader.read(Math.max(1, millis));
            if (first < 0) {
                return first == NonBlockingReader.EOF ? Optional.of(LEAVE) : Optional.empty();
            }
            var sequence = new StringBuilder().append((char) first);
            boolean more = first == ESC && "[O".indexOf(reader.peek(SEQUENCE_MILLIS)) >= 0;
            while (more && sequence.length() < LONGEST_SEQUENCE) {
                int next = reader.read(SEQUENCE_MILLIS);
                if (next < 0) {
                    return Optional.empty();
                }
                sequence.append((char) next);
                more = sequence.length() == 2 || next < '@';
            }
            return interpret(sequence.toString());
        } catch (IOException terminalIsGone) {
            return Optional.of(LEAVE);
        }
    }

    private Optional<Keystroke> interpret(String sequence) {
        if (KittyKeyboardSupport.isFlagsResponse(sequence)) {
            releases.flagsAre(KittyKeyboardSupport.parseFlagsResponse(sequence));
            return Optional.empty();
        }
        Optional<Keystroke> stroke = Keystroke.parse(sequence);
        stroke.ifPresent(heard -> releases.heard(sequence, heard, millis()));
        return stroke;
    }

    /** Whether something has been posted to the game's thread, such as a reload. */
    public boolean hasTasks() {
        return inbox.hasTasks();
    }

    public void runTasks() {
        inbox.runTasks();
    }

    public int rows() {
        return terminal.getRows();
    }

    public int columns() {
        return terminal.getColumns();
    }

    /** Writes only what differs from the last drawing. Lines are cut to fit. */
    public synchronized void draw(List<Text> lines) {
        if (restored) {
            return;
        }
        Size size = terminal.getSize();
        if (size.getRows() != display.getRows() || size.getColumns() != display.getColumns()) {
            display.resize(size);
            display.clear();
        }
        display.update(
                lines.stream()
                        .limit(size.getRows())
                        .map(line -> AttributedString.fromAnsi(palette.paint(line))
                                .columnSubSequence(0, size.getColumns() - 1))
                        .collect(Collectors.toCollection(ArrayList::new)),
                0);
    }

    /** JLine closes the terminal in a shutdown hook of its own, at the same time, so this one writes past it. */
    private synchronized void restoreOnExit() {
        if (!restored) {
            restored = true;
            System.out.print(undoing);
            System.out.flush();
        }
    }

    private synchronized void restore() {
        if (restored) {
            return;
        }
        restored = true;
        if (speaksKitty) {
            terminal.trackFocus(false);
            terminal.resetKittyKeyboardMode();
        }
        terminal.puts(Capability.cursor_normal);
        terminal.puts(Capability.exit_ca_mode);
        terminal.flush();
    }

    @Override
    public void close() {
        restore();
        terminal.setAttributes(before);
        terminal.handle(Terminal.Signal.INT, onInterrupt);
        Runtime.getRuntime().removeShutdownHook(onExit);
    }

    synchronized boolean isOpen() {
        return !restored;
    }
}
