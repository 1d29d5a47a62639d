package dev.cantrip.repl.terminal;

import dev.cantrip.feature.prompt.SafeText;
import dev.cantrip.feature.prompt.Style;
import dev.cantrip.feature.prompt.Text;
import java.util.Map;
import java.util.stream.Collectors;
import org.jline.terminal.TerminalBuilder;
import org.jline.terminal.spi.SystemStream;

/** Whether a stream shows colour. Either way, the text that passes through is made safe for a terminal. */
public enum Palette {
    PLAIN,
    COLOR;

    public static Palette forStandardOutput() {
        return of(isTerminal(SystemStream.Output), System.getenv());
    }

    public static Palette forStandardError() {
        return of(isTerminal(SystemStream.Error), System.getenv());
    }

    static Palette of(boolean terminal, Map<String, String> environment) {
        boolean refused = !environment.getOrDefault("NO_COLOR", "").isEmpty() || "dumb".equals(environment.get("TERM"));
        return terminal && !refused ? COLOR : PLAIN;
    }

    /** Whether that stream of this process is a terminal, rather than a pipe or a file. */
    public static boolean isTerminal(SystemStream stream) {
        return TerminalBuilder.builder().getProviders(null, new IllegalStateException()).stream()
                .findFirst()
                .filter(provider -> provider.isSystemStream(stream))
                .isPresent();
    }

    public String paint(Text line) {
        return line.spans().stream()
                .map(span -> paint(span.style(), span.text()))
                .collect(Collectors.joining());
    }

    public String paint(Style style, String text) {
        String safe = SafeText.of(text);
        if (this == PLAIN || style == Style.PLAIN || safe.isEmpty()) {
            return safe;
        }
        return "\033[" + code(style) + "m" + safe + "\033[0m";
    }

    /** Only the sixteen basic colours are used, so that the user's own theme applies. */
    static String code(Style style) {
        return switch (style) {
            case PLAIN -> "";
            case STRONG -> "1";
            case FAINT -> "2";
            case GOOD, STRING -> "32";
            case BAD -> "31";
            case WARNING, NUMBER -> "33";
            case NAME -> "36";
            case KEYWORD -> "35";
            case FUNCTION -> "94";
        };
    }
}
