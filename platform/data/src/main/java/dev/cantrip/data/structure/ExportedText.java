package dev.cantrip.data.structure;

import dev.cantrip.data.text.Cell;
import dev.cantrip.data.text.Nesting;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Parses a value as Unreal exports it into a cell: {@code (X=1,Y=2)}, {@code ("a","b")} or {@code NSLOCTEXT(…)}. It gives
 * maps, lists, doubles, booleans and strings.
 */
final class ExportedText {
    static final Pattern LOCALIZED = Pattern.compile("(NSLOCTEXT|LOCTEXT|INVTEXT)\\s*+\\((?=\\s*+\")");

    private static final Pattern FIELD = Pattern.compile("(?:\"([^\"]{1,1000}+)\"|([^\"'=,()]{1,1000}+))\\s*+=");
    /** With no leading zero, and no more whole digits than a double keeps, as for a column. */
    private static final Pattern NUMBER =
            Pattern.compile("[+-]?(?:(?:0|[1-9]\\d{0,14})(?:\\.\\d*+)?|(?:[1-9]\\d*+)?\\.\\d++)(?:[eE][+-]?\\d++)?");

    private final Cell cell;
    private final String text;
    private int at;

    private ExportedText(Cell cell, String text) {
        this.cell = cell;
        this.text = text;
    }

    /** @param cell where the text is, for a mistake */
    static Object parse(String text, Cell cell) {
        var parser = new ExportedText(cell, text);
        Object value = parser.value(0);
        if (parser.peek() >= 0) {
            throw parser.mistake("has more text after its closing bracket");
        }
        return value;
    }

    private Object value(int depth) {
        if (peek() == '(') {
            return group(depth + 1);
        }
        if (peek() == '"') {
            return string();
        }
        Matcher localized = LOCALIZED.matcher(text).region(at, text.length());
        if (localized.lookingAt()) {
            at = localized.end();
            return localized(localized.group(1));
        }
        return word();
    }

    private Object group(int depth) {
        if (depth > Nesting.DEEPEST) {
            throw mistake("nests deeper than the limit of " + Nesting.DEEPEST + " levels");
        }
        at++;
        Map<String, Object> fields = new LinkedHashMap<>();
        List<Object> items = new ArrayList<>();
        Matcher field = FIELD.matcher(text);
        while (peek() != ')') {
            if (field.region(at, text.length()).lookingAt()) {
                at = field.end();
                String name = (field.group(1) != null ? field.group(1) : field.group(2)).strip();
                // An empty array is written as nothing at all.
                if (fields.put(name, peek() == ',' || peek() == ')' ? List.of() : value(depth)) != null) {
                    throw mistake("has the field " + Names.quote(name) + " twice");
                }
            } else {
                items.add(value(depth));
            }
            if (!fields.isEmpty() && !items.isEmpty()) {
                throw mistake("has a value with no name among named ones. Put quotes around a text that holds a comma");
            }
            endItem();
        }
        at++;
        return fields.isEmpty() ? items : fields;
    }

    private void endItem() {
        if (peek() == ',') {
            at++;
        } else if (peek() != ')') {
            throw mistake(peek() < 0 ? "lacks a closing bracket" : "lacks a comma");
        }
    }

    /** The text is the last of the macro's arguments. */
    private String localized(String macro) {
        List<String> arguments = new ArrayList<>();
        while (peek() == '"') {
            arguments.add(string());
            endItem();
        }
        int wanted = macro.equals("NSLOCTEXT") ? 3 : macro.equals("LOCTEXT") ? 2 : 1;
        if (peek() != ')' || arguments.size() != wanted) {
            throw mistake(
                    "needs " + (wanted == 1 ? "one text" : wanted + " texts") + " in quotes inside " + macro + "(…)");
        }
        at++;
        return arguments.get(wanted - 1);
    }

    private String string() {
        var content = new StringBuilder();
        for (at++; at < text.length(); at++) {
            char c = text.charAt(at);
            if (c == '"') {
                at++;
                return content.toString();
            }
            int escape = c == '\\' && at + 1 < text.length() ? "\"'\\nrt".indexOf(text.charAt(at + 1)) : -1;
            if (escape >= 0) {
                at++;
            }
            content.append(escape < 0 ? c : "\"'\\\n\r\t".charAt(escape));
        }
        throw mistake("lacks a closing quote");
    }

    /** It may hold quotes and brackets, as {@code Texture2D'"/Game/Icon"'} and {@code LOCTABLE("A", "B")} do. */
    private Object word() {
        int start = at;
        int open = 0;
        while (at < text.length() && (open > 0 || (text.charAt(at) != ',' && text.charAt(at) != ')'))) {
            char c = text.charAt(at);
            if (c == '"') {
                string();
            } else {
                open += c == '(' ? 1 : c == ')' ? -1 : 0;
                at++;
            }
        }
        String word = text.substring(start, at).strip();
        if (word.equalsIgnoreCase("true") || word.equalsIgnoreCase("false")) {
            return Boolean.valueOf(word);
        }
        return NUMBER.matcher(word).matches() && Double.isFinite(Double.parseDouble(word))
                ? Double.valueOf(word)
                : word;
    }

    /** The next character that is not a space, or -1 at the end. */
    private int peek() {
        while (at < text.length()
                && (Character.isWhitespace(text.charAt(at)) || Character.isSpaceChar(text.charAt(at)))) {
            at++;
        }
        return at < text.length() ? text.charAt(at) : -1;
    }

    private CantripException mistake(String fault) {
        String before = text.substring(Math.max(0, at - 30), at);
        return cell.mistake("This structure, after " + Names.quote(before) + ", " + fault + ".");
    }
}
