package dev.cantrip.repl.prompt.syntax;

/**
 * A piece of JavaScript.
 *
 * @param depth how many brackets enclose it; a bracket is outside itself
 * @param unfinished whether it is a string or comment that lacks its closing mark
 */
public record Token(Kind kind, String text, int start, int depth, boolean unfinished) {
    /** A template is split at each substitution, whose code has tokens of its own. */
    public enum Kind {
        NAME,
        KEYWORD,
        NUMBER,
        STRING,
        TEMPLATE,
        REGEX,
        COMMENT,
        PUNCTUATION
    }

    public int end() {
        return start + text.length();
    }

    public boolean is(String expected) {
        return text.equals(expected);
    }

    /** A string's text without its quotes. Escapes are left as they were typed. */
    public String content() {
        return text.substring(1, text.length() - (unfinished ? 0 : 1));
    }
}
