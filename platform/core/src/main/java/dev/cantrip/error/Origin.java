package dev.cantrip.error;

import java.io.Serializable;
import java.util.Arrays;
import java.util.stream.Stream;

/**
 * A place in a user's file.
 *
 * @param file empty when the place is unknown
 * @param line from 1, or 0 when only the file is known
 * @param column from 1, or 0 when unknown
 * @param text the line itself, or empty
 */
public record Origin(String file, int line, int column, String text) implements Serializable {
    public static final Origin UNKNOWN = new Origin("", 0, 0, "");

    private static final java.util.regex.Pattern NOT_THE_USER = java.util.regex.Pattern.compile(
            "(java|jdk|sun|dev\\.cantrip\\.(error|store|trace|tag|clock|attribute|rename|world|feature|effect|ability|state|input|physics|scenario))\\..*");
    private static final int WIDEST_EXCERPT = 160;

    public static Origin of(String file, int line) {
        return new Origin(file, line, 0, "");
    }

    /** The Java line that called into the engine. */
    public static Origin caller() {
        return StackWalker.getInstance().walk(frames -> first(frames.map(StackWalker.StackFrame::toStackTraceElement)));
    }

    /** The Java line, outside the engine and the JDK, from which this was thrown. */
    @Internal
    public static Origin thrower(Throwable thrown) {
        return first(Arrays.stream(thrown.getStackTrace()));
    }

    private static Origin first(Stream<StackTraceElement> frames) {
        return frames.filter(frame -> frame.getFileName() != null
                        && !NOT_THE_USER.matcher(frame.getClassName()).matches())
                .findFirst()
                .map(frame -> of(String.valueOf(frame.getFileName()), Math.max(0, frame.getLineNumber())))
                .orElse(UNKNOWN);
    }

    public boolean isKnown() {
        return !file.isEmpty();
    }

    /** {@code combat.js:21}, without the column. */
    public String brief() {
        return line > 0 ? file + ":" + line : file;
    }

    /** The numbered line with a caret under the column, or empty when the text is unknown. */
    public String excerpt() {
        if (text.isBlank()) {
            return "";
        }
        int start = Math.max(0, Math.min(column - WIDEST_EXCERPT / 2, text.length() - WIDEST_EXCERPT));
        String shown = text.substring(start, Math.min(text.length(), start + WIDEST_EXCERPT))
                .replace('\t', ' ');
        String number = Integer.toString(line);
        String numbered = "  " + number + " | " + shown.stripTrailing();
        if (column <= 0) {
            return numbered;
        }
        return numbered + "\n  " + " ".repeat(number.length()) + " | "
                + " ".repeat(Math.min(shown.length(), column - 1 - start)) + "^";
    }

    @Override
    public String toString() {
        return line > 0 && column > 0 ? brief() + ":" + column : brief();
    }
}
