package dev.cantrip.repl.prompt.syntax;

import dev.cantrip.repl.prompt.syntax.Token.Kind;
import java.util.ArrayList;
import java.util.List;

/**
 * What is being typed at the end of some JavaScript, as far as its tokens tell.
 *
 * @param word the part of the name or string that is there already
 * @param receiver for a member, the names before it: {@code [hero, base]} in {@code hero.base.He}
 * @param call the function whose arguments enclose the cursor, or an empty string
 * @param argument which of that call's arguments it is in, from 0
 * @param keys the object keys that lead from that argument to the cursor, outermost first
 */
public record Cursor(Place place, String word, List<String> receiver, String call, int argument, List<String> keys) {
    /** The kinds of thing that can be completed. */
    public enum Place {
        NAME,
        MEMBER,
        STRING,
        KEY,
        NOWHERE
    }

    public static Cursor after(String code) {
        var tokens = new ArrayList<>(Tokenizer.tokens(code));
        Place place = Place.NAME;
        String word = "";
        if (!tokens.isEmpty() && tokens.get(tokens.size() - 1).end() == code.length()) {
            Token last = tokens.get(tokens.size() - 1);
            if (last.kind() == Kind.NAME || last.kind() == Kind.KEYWORD) {
                word = tokens.remove(tokens.size() - 1).text();
            } else if (last.kind() == Kind.STRING && last.unfinished()) {
                place = Place.STRING;
                word = tokens.remove(tokens.size() - 1).content();
            } else if (last.kind() != Kind.PUNCTUATION && !last.text().endsWith("${")) {
                place = Place.NOWHERE;
            }
        }
        tokens.removeIf(token -> token.kind() == Kind.COMMENT);
        return within(tokens, place, word);
    }

    /** The innermost key, or an empty string. */
    public String key() {
        return keys.isEmpty() ? "" : keys.get(keys.size() - 1);
    }

    private static Cursor within(List<Token> before, Place kind, String word) {
        int last = before.size() - 1;
        var keys = new ArrayList<String>();
        int from = last;
        int opener = enclosing(before, from);
        boolean atKey = isObject(before, opener) && (opener == last || is(before, last, ","));
        while (is(before, opener, "[") || isObject(before, opener)) {
            int entry = lastComma(before, opener, from);
            if (is(before, opener, "{") && entry + 2 <= from && is(before, entry + 2, ":")) {
                keys.add(0, before.get(entry + 1).text());
            }
            from = opener - 1;
            opener = enclosing(before, from);
        }
        boolean inCall =
                is(before, opener, "(") && opener > 0 && before.get(opener - 1).kind() == Kind.NAME;
        String call = inCall ? before.get(opener - 1).text() : "";
        int argument = inCall ? commas(before, opener, from) : 0;
        Place place = kind;
        if (kind == Place.NAME && isDot(before, last)) {
            place = Place.MEMBER;
        } else if (kind == Place.NAME && atKey) {
            place = Place.KEY;
        }
        return new Cursor(place, word, receiver(before), call, argument, keys);
    }

    /** Empty unless the whole chain is plain names: what a call returns cannot be known without running it. */
    private static List<String> receiver(List<Token> before) {
        var names = new ArrayList<String>();
        for (int i = before.size() - 1; isDot(before, i); i -= 2) {
            if (i == 0 || before.get(i - 1).kind() != Kind.NAME) {
                return List.of();
            }
            names.add(0, before.get(i - 1).text());
        }
        return names;
    }

    /** The index of the bracket that is still open after the token at {@code from}, or -1. */
    private static int enclosing(List<Token> tokens, int from) {
        int closed = 0;
        for (int i = from; i >= 0; i--) {
            if (is(tokens, i, ")") || is(tokens, i, "]") || is(tokens, i, "}")) {
                closed++;
            } else if ((is(tokens, i, "(") || is(tokens, i, "[") || is(tokens, i, "{")) && closed-- == 0) {
                return i;
            }
        }
        return -1;
    }

    private static boolean isObject(List<Token> tokens, int opener) {
        return is(tokens, opener, "{")
                && opener > 0
                && List.of("(", "[", ",", ":", "=")
                        .contains(tokens.get(opener - 1).text());
    }

    private static int lastComma(List<Token> tokens, int opener, int from) {
        int i = from;
        while (i > opener && !separates(tokens, opener, i)) {
            i--;
        }
        return i;
    }

    private static int commas(List<Token> tokens, int opener, int from) {
        int count = 0;
        for (int i = opener + 1; i <= from; i++) {
            count += separates(tokens, opener, i) ? 1 : 0;
        }
        return count;
    }

    private static boolean separates(List<Token> tokens, int opener, int i) {
        return is(tokens, i, ",") && tokens.get(i).depth() == tokens.get(opener).depth() + 1;
    }

    private static boolean isDot(List<Token> tokens, int i) {
        return is(tokens, i, ".") || is(tokens, i, "?.");
    }

    private static boolean is(List<Token> tokens, int i, String text) {
        return i >= 0 && tokens.get(i).is(text);
    }
}
