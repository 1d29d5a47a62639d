package dev.cantrip.repl.prompt.syntax;

import dev.cantrip.repl.prompt.syntax.Token.Kind;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Splits JavaScript into tokens. It accepts any text, since it mostly sees lines that are still being typed. */
public final class Tokenizer {
    private static final Set<String> KEYWORDS = words("""
            async await break case catch class const continue debugger default delete do else export extends false
            finally for function if import in instanceof let new null of return static super switch this throw true try
            typeof undefined var void while yield Infinity NaN""");
    private static final Set<String> VALUES = words("false null super this true undefined Infinity NaN");
    private static final Set<String> VALUE_ENDS = words(") ] ++ --");
    private static final Set<String> CONDITIONS = words("if for while");
    private static final Pattern NUMBER =
            Pattern.compile("0[xXoObB]\\w*|(\\d[\\d_]*\\.?|\\.\\d)[\\d_]*([eE][+-]?\\d+)?");
    private static final Pattern OPERATOR = Pattern.compile("\\.\\.\\.|\\?\\.(?!\\d)|=>|[=!<>]==?|\\+\\+|--|(?s:.)");

    private final String code;
    private final List<Token> tokens = new ArrayList<>();
    private final Deque<Bracket> open = new ArrayDeque<>();
    private @Nullable Token previous;
    private boolean regexAllowed = true;
    private int at;

    private enum Bracket {
        PLAIN,
        CONDITION,
        OBJECT,
        SUBSTITUTION
    }

    private Tokenizer(String code) {
        this.code = code;
    }

    /** Every token in order, comments included. */
    public static List<Token> tokens(String code) {
        var tokenizer = new Tokenizer(code);
        while (tokenizer.at < code.length()) {
            tokenizer.next();
        }
        return tokenizer.tokens;
    }

    public static List<Token> withoutComments(String code) {
        return tokens(code).stream()
                .filter(token -> token.kind() != Kind.COMMENT)
                .toList();
    }

    /** Whether the text can be typed as a variable's name. */
    public static boolean isName(String text) {
        List<Token> tokens = tokens(text);
        return tokens.size() == 1
                && tokens.get(0).kind() == Kind.NAME
                && tokens.get(0).is(text);
    }

    /** Whether the text can be typed after a dot, or as a key. */
    public static boolean isWord(String text) {
        return KEYWORDS.contains(text) || isName(text);
    }

    private void next() {
        char c = code.charAt(at);
        if (Character.isWhitespace(c) || Character.isSpaceChar(c) || c == '\uFEFF') {
            at++;
        } else if (code.startsWith("//", at)) {
            int end = code.indexOf('\n', at);
            add(Kind.COMMENT, end < 0 ? code.length() : end, end < 0);
        } else if (code.startsWith("/*", at)) {
            int end = code.indexOf("*/", at + 2);
            add(Kind.COMMENT, end < 0 ? code.length() : end + 2, end < 0);
        } else if (c == '\'' || c == '"') {
            quoted(Kind.STRING, c);
        } else if (c == '/' && regexAllowed) {
            quoted(Kind.REGEX, c);
        } else if (c == '`') {
            template();
        } else if (c == '}' && open.peek() == Bracket.SUBSTITUTION) {
            open.pop();
            template();
        } else if (Character.isJavaIdentifierStart(code.codePointAt(at))) {
            word();
        } else {
            numberOrPunctuation();
        }
    }

    private void quoted(Kind kind, char quote) {
        boolean inClass = false;
        int i = at + 1;
        while (i < code.length() && code.charAt(i) != '\n') {
            char c = code.charAt(i);
            if (c == quote && !inClass) {
                add(kind, kind == Kind.REGEX ? endOfWord(i + 1) : i + 1, false);
                return;
            }
            inClass = kind == Kind.REGEX && (c == '[' || (inClass && c != ']'));
            i += c == '\\' ? 2 : 1;
        }
        add(kind, Math.min(i, code.length()), true);
    }

    private void template() {
        int i = at + 1;
        while (i < code.length()) {
            if (code.charAt(i) == '`') {
                add(Kind.TEMPLATE, i + 1, false);
                return;
            }
            if (code.startsWith("${", i)) {
                add(Kind.TEMPLATE, i + 2, false);
                open.push(Bracket.SUBSTITUTION);
                regexAllowed = true;
                return;
            }
            i += code.charAt(i) == '\\' ? 2 : 1;
        }
        add(Kind.TEMPLATE, code.length(), true);
    }

    private void word() {
        int end = endOfWord(at);
        boolean member = previous != null && (previous.is(".") || previous.is("?."));
        add(!member && KEYWORDS.contains(code.substring(at, end)) ? Kind.KEYWORD : Kind.NAME, end, false);
    }

    private int endOfWord(int from) {
        int end = from;
        while (end < code.length() && isNamePart(code.codePointAt(end))) {
            end += Character.charCount(code.codePointAt(end));
        }
        return end;
    }

    private static boolean isNamePart(int c) {
        return Character.isJavaIdentifierPart(c) && !Character.isIdentifierIgnorable(c);
    }

    private void numberOrPunctuation() {
        Matcher matcher = NUMBER.matcher(code).region(at, code.length());
        if (matcher.lookingAt()) {
            add(Kind.NUMBER, matcher.end(), false);
            return;
        }
        int end = matcher.usePattern(OPERATOR).lookingAt() ? matcher.end() : at + 1;
        char c = code.charAt(at);
        boolean condition = previous != null && previous.kind() == Kind.KEYWORD && CONDITIONS.contains(previous.text());
        Bracket closed = ")]}".indexOf(c) >= 0 ? open.poll() : null;
        boolean object = c == '{'
                && previous != null
                && (previous.is("return") || (regexAllowed && previous.text().matches("[=(\\[,?|&]")));
        add(Kind.PUNCTUATION, end, false);
        regexAllowed = closed == Bracket.CONDITION || (regexAllowed && closed != Bracket.OBJECT);
        if ("([{".indexOf(c) >= 0) {
            open.push(condition ? Bracket.CONDITION : object ? Bracket.OBJECT : Bracket.PLAIN);
        }
    }

    private void add(Kind kind, int end, boolean unfinished) {
        var token = new Token(kind, code.substring(at, end), at, open.size(), unfinished);
        tokens.add(token);
        at = end;
        if (kind != Kind.COMMENT) {
            previous = token;
            regexAllowed = (kind == Kind.KEYWORD && !VALUES.contains(token.text()))
                    || (kind == Kind.PUNCTUATION && !VALUE_ENDS.contains(token.text()));
        }
    }

    private static Set<String> words(String text) {
        return Set.of(text.split("\\s+"));
    }
}
