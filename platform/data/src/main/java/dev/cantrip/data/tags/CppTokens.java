package dev.cantrip.data.tags;

import dev.cantrip.data.text.Nesting;
import dev.cantrip.data.text.Text;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Splits C++ into words, strings and marks. It passes over comments, and code that {@code #if 0} turns off. Any
 * other condition depends on the build, so both of its branches count.
 */
final class CppTokens {
    enum Kind {
        WORD,
        STRING,
        MARK,
        END
    }

    /** @param text a string's is what it stands for, without quotes or escapes */
    record Token(Kind kind, String text, int offset) {
        boolean is(String mark) {
            return kind == Kind.MARK && text.equals(mark);
        }
    }

    private enum Branch {
        ON,
        /** On, and known to be, so that the later branches are off. */
        TAKEN,
        OFF,
        /** Off, as the later branches are. */
        PAST
    }

    private static final Pattern DIRECTIVE =
            Pattern.compile("#\\h*+(\\w*+)(?:[\\h(]*+(0|false|1|true)[\\h)]*+(?=\n|//|/\\*|\\z))?");
    private static final Pattern RAW_STRING = Pattern.compile("(?:u8|[uUL])?R\"([^\\s()\\\\]{0,16}+)\\(");
    private static final Pattern STRING = Pattern.compile("(?:u8|[uUL])?\"");
    /** A number may hold apostrophes, as in 1'000. */
    private static final Pattern WORD = Pattern.compile("\\d[\\w']*+|[\\p{L}_][\\p{L}\\p{N}_]*+");

    private static final Pattern CHARACTER = Pattern.compile("'(?:\\\\.[^'\n]{0,8}+|[^'\\\\\n]{1,4}+)'");

    private final Text file;
    private final String text;
    private final Matcher matcher;
    private final Deque<Branch> branches = new ArrayDeque<>();
    private int at;

    CppTokens(Text file) {
        this.file = file;
        text = file.content;
        matcher = WORD.matcher(text);
    }

    Token next() {
        while (true) {
            Token token = read();
            if (token.kind == Kind.END || isOn()) {
                return token;
            }
        }
    }

    private boolean isOn() {
        return !branches.contains(Branch.OFF) && !branches.contains(Branch.PAST);
    }

    private Token read() {
        skipAllButCode();
        int start = at;
        if (at == text.length()) {
            return new Token(Kind.END, "", at);
        }
        if (take(RAW_STRING)) {
            int content = at;
            String closing = ")" + matcher.group(1) + "\"";
            skipPast(closing, start, "string");
            return new Token(Kind.STRING, text.substring(content, at - closing.length()), start);
        }
        if (take(STRING)) {
            return string(start);
        }
        if (take(WORD)) {
            return new Token(Kind.WORD, matcher.group(), start);
        }
        if (!take(CHARACTER)) {
            at++;
        }
        return new Token(Kind.MARK, text.substring(start, at), start);
    }

    private void skipAllButCode() {
        while (at < text.length()) {
            int start = at;
            if (Character.isWhitespace(text.charAt(at)) || text.startsWith("\\\n", at)) {
                at++;
            } else if (text.startsWith("//", at)) {
                do {
                    at = file.endOfLine(at + 1);
                } while (at < text.length() && text.charAt(at - 1) == '\\');
            } else if (text.startsWith("/*", at)) {
                at += 2;
                skipPast("*/", start, "comment");
            } else if (text.charAt(at) == '#' && startsLine() && take(DIRECTIVE)) {
                follow(matcher.group(1), String.valueOf(matcher.group(2)), start);
            } else {
                return;
            }
        }
    }

    private boolean startsLine() {
        int before = at - 1;
        while (before >= 0 && (text.charAt(before) == ' ' || text.charAt(before) == '\t')) {
            before--;
        }
        return before < 0 || text.charAt(before) == '\n';
    }

    private void follow(String directive, String condition, int start) {
        Branch branch = switch (condition) {
            case "0", "false" -> Branch.OFF;
            case "1", "true" -> Branch.TAKEN;
            default -> Branch.ON;
        };
        if (directive.startsWith("if")) {
            if (branches.size() == Nesting.DEEPEST) {
                throw file.mistake(
                        "This condition nests deeper than the limit of " + Nesting.DEEPEST + " levels.", start);
            }
            branches.push(branch);
        } else if (directive.startsWith("el") && !branches.isEmpty()) {
            Branch earlier = branches.pop();
            branches.push(earlier == Branch.TAKEN || earlier == Branch.PAST ? Branch.PAST : branch);
        } else if (directive.equals("endif")) {
            branches.poll();
        }
    }

    private void skipPast(String closing, int start, String what) {
        int end = text.indexOf(closing, at);
        if (end < 0) {
            throw file.mistake("This " + what + " is not closed.", start);
        }
        at = end + closing.length();
    }

    /** A quote that is not closed on its line is only a mark, since code that is turned off may hold anything. */
    private Token string(int start) {
        var content = new StringBuilder();
        for (; at < text.length() && text.charAt(at) != '\n'; at++) {
            char c = text.charAt(at);
            if (c == '"') {
                at++;
                return new Token(Kind.STRING, content.toString(), start);
            }
            content.append(c == '\\' && at + 1 < text.length() ? escaped(text.charAt(++at)) : String.valueOf(c));
        }
        return new Token(Kind.MARK, "\"", start);
    }

    private String escaped(char c) {
        if (c == 'u' && text.substring(at + 1, Math.min(text.length(), at + 5)).matches("\\p{XDigit}{4}")) {
            at += 4;
            return Character.toString(Integer.parseInt(text, at - 3, at + 1, 16));
        }
        return switch (c) {
            case 'n' -> "\n";
            case 't' -> "\t";
            case 'r', '\n' -> "";
            case '"', '\'', '\\', '?' -> String.valueOf(c);
            default -> "\\" + c;
        };
    }

    private boolean take(Pattern pattern) {
        boolean found = matcher.usePattern(pattern).region(at, text.length()).lookingAt();
        at = found ? matcher.end() : at;
        return found;
    }
}
