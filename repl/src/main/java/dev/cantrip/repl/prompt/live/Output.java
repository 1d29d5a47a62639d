package dev.cantrip.repl.prompt.live;

import dev.cantrip.feature.prompt.Change;
import dev.cantrip.feature.prompt.Style;
import dev.cantrip.feature.prompt.Text;
import dev.cantrip.repl.prompt.console.Display;
import dev.cantrip.repl.prompt.console.Screen;
import dev.cantrip.repl.prompt.view.ChangeLog;
import dev.cantrip.repl.prompt.view.Feed;
import dev.cantrip.script.ScriptConsole;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** All that the prompt prints, in the order it happened: the changes so far go out ahead of any other line. */
public final class Output {
    private final Display console;
    private final Thread game = Thread.currentThread();
    private ChangeLog log = new ChangeLog(0);
    private boolean scriptsMuted;
    private @Nullable Panel panel;

    private record Panel(Feed feed, DoubleSupplier clock) {}

    public Output(Display console) {
        this.console = console;
    }

    public void print(Text line) {
        print(List.of(line));
    }

    public void print(List<Text> lines) {
        send(lines, console::print);
    }

    public void note(String sentence) {
        print(Text.of(Style.FAINT, sentence));
    }

    public void warn(String sentence) {
        complain(Text.lines(Style.WARNING, sentence));
    }

    public void complain(List<Text> lines) {
        send(lines, console::complain);
    }

    public Optional<Screen> openScreen() {
        return console.openScreen();
    }

    /** See {@link Display#handOver}. */
    public int handOver(List<String> command) throws IOException {
        return console.handOver(command);
    }

    public Path folder() {
        return console.folder();
    }

    public Map<String, String> environment() {
        return console.environment();
    }

    /** The columns that a line may fill. */
    public int width() {
        return console.width() - Text.of(" ").indented().width();
    }

    /** Where scripts' {@code console} writes. A plugin's own thread may call it too, even while the game's is stuck. */
    public void script(ScriptConsole.Level level, String text) {
        if (!Thread.currentThread().equals(game)) {
            if (level == ScriptConsole.Level.ERROR) {
                console.complain(indented(Text.lines(Style.BAD, text)));
            } else {
                console.post(() -> show(level, text));
            }
        } else {
            show(level, text);
        }
    }

    private void show(ScriptConsole.Level level, String text) {
        if (level != ScriptConsole.Level.LOG) {
            complain(Text.lines(level == ScriptConsole.Level.WARN ? Style.WARNING : Style.BAD, text));
        } else if (!scriptsMuted) {
            print(Text.lines(Style.PLAIN, text + "\n"));
        }
    }

    /** Sends everything to a live panel's feed in place of the console. */
    public void divert(Feed feed, DoubleSupplier clock) {
        panel = new Panel(feed, clock);
    }

    public void stopDiverting() {
        panel = null;
    }

    void add(Change change) {
        log.add(change);
        addToPanel(change);
    }

    /** See {@link ChangeLog#addOrAnnotate}. */
    void addOrAnnotate(Change event, Predicate<Change> madeByIt, String note) {
        log.addOrAnnotate(event, madeByIt, note);
        addToPanel(event);
    }

    /** For what is worth seeing only as it happens. */
    void addToPanel(Change change) {
        if (panel != null) {
            panel.feed.add(change);
        }
    }

    private void send(List<Text> lines, Consumer<List<Text>> stream) {
        Panel shown = panel;
        if (shown == null) {
            console.print(indented(log.soFar()));
            stream.accept(indented(lines));
        } else {
            lines.forEach(line -> shown.feed.add(shown.clock.getAsDouble(), line));
        }
    }

    void muteScripts(boolean muted) {
        scriptsMuted = muted;
    }

    boolean hasChanges() {
        return !log.isEmpty();
    }

    /** Starts a new log, and drops what the last had not shown. */
    void restartLog(double time) {
        log = new ChangeLog(time);
    }

    /** Prints what remains of the log, and tells whether it had any change. */
    boolean finishLog() {
        return finishLogAfter(List.of());
    }

    boolean finishLogAfter(List<Text> heading) {
        ChangeLog finished = log;
        restartLog(0);
        print(heading);
        if (panel == null) {
            print(finished.rest());
        }
        return !finished.isEmpty();
    }

    private static List<Text> indented(List<Text> lines) {
        return lines.stream().map(Text::indented).toList();
    }
}
