package dev.cantrip.repl.cli.process;

import dev.cantrip.feature.prompt.Style;
import dev.cantrip.repl.terminal.Palette;
import dev.cantrip.script.ScriptConsole;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;

/** Results go to standard output and everything else to standard error, with control characters spelt out. */
public record Output(PrintWriter out, Palette outPalette, PrintWriter err, Palette errPalette)
        implements ScriptConsole {
    public void result(String text) {
        result(Style.PLAIN, text);
    }

    public void result(Style style, String text) {
        out.println(outPalette.paint(style, text));
    }

    public void remark(Style style, String text) {
        err.println(errPalette.paint(style, text));
    }

    public void warn(List<String> warnings) {
        warnings.forEach(warning -> remark(Style.WARNING, warning));
    }

    @Override
    public void print(Level level, String text) {
        if (level == Level.LOG) {
            result(text);
        } else {
            remark(level == Level.WARN ? Style.WARNING : Style.BAD, text);
        }
    }

    /** A path as the user would type it here: relative, if it is inside the current folder. */
    public static String shown(Path path) {
        Path here = Path.of("").toAbsolutePath();
        Path whole = path.toAbsolutePath().normalize();
        if (whole.equals(here)) {
            return ".";
        }
        return (whole.startsWith(here) ? here.relativize(whole) : whole).toString();
    }
}
