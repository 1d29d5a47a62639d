package dev.cantrip.repl.prompt.live;

import dev.cantrip.repl.prompt.console.Console;
import dev.cantrip.repl.prompt.view.ChangeLog;
import dev.cantrip.repl.prompt.view.Text;
import dev.cantrip.repl.terminal.Style;
import dev.cantrip.script.ScriptConsole;
import java.util.List;

/** All that the prompt prints, in the order it happened: the changes so far go out ahead of any other line. */
public final class Output {
    private final Console console;
    private ChangeLog log = new ChangeLog(0);
    private boolean scriptsMuted;

    public Output(Console console) {
        this.console = console;
    }

    public void print(Text line) {
        print(List.of(line));
    }

    public void print(List<Text> lines) {
        console.print(indented(log.soFar()));
        console.print(indented(lines));
    }

    public void note(String sentence) {
        print(Text.of(Style.FAINT, sentence));
    }

    public void warn(String sentence) {
        complain(Text.lines(Style.WARNING, sentence));
    }

    public void complain(List<Text> lines) {
        console.print(indented(log.soFar()));
        console.complain(indented(lines));
    }

    /** The columns that a line may fill. */
    public int width() {
        return console.width() - Text.of(" ").indented().width();
    }

    /** Where scripts' {@code console} writes. */
    public void script(ScriptConsole.Level level, String text) {
        if (level != ScriptConsole.Level.LOG) {
            complain(Text.lines(level == ScriptConsole.Level.WARN ? Style.WARNING : Style.BAD, text));
        } else if (!scriptsMuted) {
            print(Text.lines(Style.PLAIN, text + "\n"));
        }
    }

    void muteScripts(boolean muted) {
        scriptsMuted = muted;
    }

    ChangeLog log() {
        return log;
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
        console.print(indented(finished.rest()));
        return !finished.isEmpty();
    }

    private static List<Text> indented(List<Text> lines) {
        return lines.stream().map(Text::indented).toList();
    }
}
