package dev.cantrip.repl.terminal;

/** What a piece of text means. Only the sixteen basic colours are used, so that the user's own theme applies. */
public enum Style {
    PLAIN(""),
    STRONG("1"),
    FAINT("2"),
    GOOD("32"),
    BAD("31"),
    WARNING("33"),
    NAME("36"),
    KEYWORD("35"),
    STRING("32"),
    NUMBER("33"),
    FUNCTION("94");

    private final String code;

    Style(String code) {
        this.code = code;
    }

    String code() {
        return code;
    }
}
