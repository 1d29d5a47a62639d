package dev.cantrip.feature.prompt;

/** Keeps a user's text from being taken as commands by the terminal that shows it. */
public final class SafeText {
    private SafeText() {}

    /** Spells out control characters as JavaScript escapes. Line feeds and tabs stay, and CRLF becomes a line feed. */
    public static String of(String text) {
        var safe = new StringBuilder(text.length());
        text.replace("\r\n", "\n").chars().forEach(c -> {
            if (!isControl(c)) {
                safe.append((char) c);
            } else if (c <= 0xff) {
                safe.append("\\x%02x".formatted(c));
            } else {
                safe.append("\\u%04x".formatted(c));
            }
        });
        return safe.toString();
    }

    /** As {@link #of}, for text that must stay on one line: line feeds and tabs are spelt out too. */
    public static String line(String text) {
        return of(text).replace("\n", "\\n").replace("\t", "\\t");
    }

    private static boolean isControl(int c) {
        boolean reordersText = (c >= 0x202a && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);
        return reordersText || (Character.isISOControl(c) && c != '\n' && c != '\t');
    }
}
