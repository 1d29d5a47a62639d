package dev.cantrip.repl.prompt.syntax;

import dev.cantrip.repl.prompt.syntax.Token.Kind;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Writes JavaScript for a generated file. */
public final class Statements {
    private static final Set<String> BLOCKS = Set.of("function", "class", "for", "if", "while", "try", "switch");

    private Statements() {}

    /** A string literal that stays one whatever the text holds. */
    public static String quote(String text) {
        return text.chars()
                .mapToObj(c -> c == '\'' || c == '\\'
                        ? "\\" + (char) c
                        : Character.isISOControl(c) || c == 0x2028 || c == 0x2029
                                ? "\\u%04x".formatted(c)
                                : String.valueOf((char) c))
                .collect(Collectors.joining("", "'", "'"));
    }

    /** A name as the key of an object or of an export. */
    public static String key(String name) {
        return Tokenizer.isWord(name) ? name : quote(name);
    }

    /** With a semicolon where it needs one, so that what follows cannot continue it. */
    public static String ended(String code) {
        List<Token> tokens = Tokenizer.withoutComments(code);
        if (tokens.isEmpty()) {
            return code;
        }
        Token last = tokens.get(tokens.size() - 1);
        boolean oneBlock = last.is("}")
                && BLOCKS.contains(tokens.get(0).text())
                && tokens.stream().noneMatch(token -> token.depth() == 0 && token.is("="));
        return last.is(";") || oneBlock ? code : code.substring(0, last.end()) + ";" + code.substring(last.end());
    }

    /** An input as part of a function's body: indented and {@link #ended}. */
    public static String indented(String code) {
        List<Token> tokens = Tokenizer.withoutComments(code);
        String ended = ended(code);
        boolean spansLines = tokens.stream()
                .anyMatch(token -> token.kind() != Kind.COMMENT && token.text().contains("\n"));
        if (spansLines) {
            return "  " + ended.strip();
        }
        return ended.strip()
                .replaceAll("(?m)^(?: {7})?var {3}", "var ")
                .lines()
                .map(line -> ("  " + line).stripTrailing())
                .collect(Collectors.joining("\n"));
    }
}
