package dev.cantrip.script.failure;

import java.util.regex.Pattern;

/** Keeps a script's text from acting on a terminal. */
public final class ControlCharacters {
    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}&&[^\\n\\t]]");

    private ControlCharacters() {}

    /** Spells out control characters other than tab and line feed. */
    public static String escape(String text) {
        return CONTROL.matcher(text)
                .replaceAll(
                        control -> "\\\\u%04x".formatted((int) control.group().charAt(0)));
    }
}
