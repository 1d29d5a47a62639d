package dev.cantrip.repl.prompt.syntax;

import dev.cantrip.repl.prompt.syntax.Token.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Finds the top-level statements of some JavaScript, and its calls. */
public final class Outline {
    private static final Set<String> CONTINUE = Set.of("in", "instanceof", "else", "catch", "finally", "from", "with");
    private static final Set<String> VALUES = Set.of("false", "null", "this", "true", "undefined", "Infinity", "NaN");
    private static final Set<String> VALUE_ENDS = Set.of(")", "]", "}", "++", "--");
    private static final Set<String> HEADS = Set.of("if", "for", "while");

    private final List<Token> tokens;

    /** The text between two offsets. */
    public record Span(int start, int end) {
        public boolean contains(Span other) {
            return start <= other.start && other.end <= end;
        }

        public String in(String text) {
            return text.substring(start, end);
        }
    }

    public Outline(String code) {
        tokens = Tokenizer.withoutComments(code);
    }

    public List<Span> statements() {
        var statements = new ArrayList<Span>();
        int first = 0;
        for (int i = 0; i < tokens.size(); i++) {
            if (i == tokens.size() - 1 || endsStatement(first, i)) {
                statements.add(span(first, i));
                first = i + 1;
            }
        }
        return statements;
    }

    /** In valid code, a word can follow a value only at the start of a statement. */
    private boolean endsStatement(int first, int i) {
        Token token = tokens.get(i);
        Token next = tokens.get(i + 1);
        if (next.depth() > 0
                || CONTINUE.contains(next.text())
                || (next.is("while") && tokens.get(first).is("do"))) {
            return false;
        }
        boolean endsValue = switch (token.kind()) {
            case KEYWORD -> VALUES.contains(token.text());
            case PUNCTUATION -> VALUE_ENDS.contains(token.text()) && !endsHead(i);
            default -> !token.is("as") && !next.is("as") && !next.is("extends");
        };
        return token.is(";") || (endsValue && (next.kind() == Kind.NAME || next.kind() == Kind.KEYWORD));
    }

    private boolean endsHead(int i) {
        int open = i - 1;
        while (open > 0 && tokens.get(open).depth() > 0) {
            open--;
        }
        return tokens.get(i).is(")")
                && open > 0
                && HEADS.contains(tokens.get(open - 1).text());
    }

    /** The last call whose first argument is that string, and whose function has a name that fits the pattern. */
    public Optional<Span> lastCall(String functionPattern, String firstArgument) {
        for (int i = tokens.size() - 3; i >= 0; i--) {
            Token function = tokens.get(i);
            Token argument = tokens.get(i + 2);
            if (function.kind() == Kind.NAME
                    && function.text().matches(functionPattern)
                    && tokens.get(i + 1).is("(")
                    && (argument.kind() == Kind.STRING || argument.kind() == Kind.TEMPLATE)
                    && argument.content().equals(firstArgument)) {
                return Optional.of(callAt(i));
            }
        }
        return Optional.empty();
    }

    private Span callAt(int function) {
        int first = function;
        while (first >= 2
                && tokens.get(first - 1).is(".")
                && tokens.get(first - 2).kind() == Kind.NAME) {
            first -= 2;
        }
        int last = function + 2;
        while (last < tokens.size() - 1
                && tokens.get(last).depth() > tokens.get(function).depth()) {
            last++;
        }
        return span(first, last);
    }

    private Span span(int first, int last) {
        return new Span(tokens.get(first).start(), tokens.get(last).end());
    }
}
