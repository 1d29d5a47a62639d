package dev.cantrip.data.tags;

import dev.cantrip.data.text.Cell;
import dev.cantrip.data.text.Text;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * One line of an Unreal settings file, such as {@code +GameplayTagList=(Tag="A.B")}. General INI readers lose repeated
 * keys and the signs before them, which is all that a tag file consists of.
 */
record Setting(String sign, Cell key, Cell value) {
    private static final Pattern LINE = Pattern.compile("(?md)^\\h*+([-+.!]?+)\\h*+(\\w++)\\h*+=?\\h*+(.*+)");
    private static final Pattern FIELD = Pattern.compile(
            "(?d)\\h*+(\\w++)\\h*+=\\h*+(?:\"((?:[^\"\\\\]++|\\\\.)*+)\"\\h*+|([^\",()]*+))(?:,|(?=\\)))");
    private static final Pattern END = Pattern.compile("(?d)\\h*+\\)\\h*+(?:(?:;|#|//).*+)?");
    private static final Pattern CURLY_QUOTE = Pattern.compile("=\\h*+[“”„‟«‘’‚]|[“”»](?=\\h*+[,)])");
    private static final Pattern ESCAPE = Pattern.compile("\\\\([\"'\\\\nrt])");

    /** Leaves out comments and the names of sections. */
    static Stream<Setting> allIn(Text file) {
        return LINE.matcher(file.content)
                .results()
                .map(line -> new Setting(
                        line.group(1),
                        new Cell(line.group(2), file, line.start(2)),
                        new Cell(line.group(3).stripTrailing(), file, line.start(3))));
    }

    boolean removes() {
        return sign.equals("-");
    }

    boolean clears() {
        return sign.equals("!");
    }

    /** The value as {@code (Name="text",Other=text)}, by name in any letter case. */
    Map<String, Cell> fields() {
        String text = value.text();
        Map<String, Cell> fields = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        int at = 0;
        if (text.startsWith("(")) {
            Matcher field = FIELD.matcher(text);
            for (at = 1; field.region(at, text.length()).lookingAt(); at = field.end()) {
                int group = field.group(2) != null ? 2 : 3;
                String written = field.group(group);
                String content =
                        written.contains("\\") ? ESCAPE.matcher(written).replaceAll(Setting::unescape) : written;
                var cell = new Cell(content.strip(), value.file(), value.offset() + field.start(group));
                Cell earlier = fields.put(field.group(1), cell);
                if (earlier != null) {
                    throw cell.repeats(field.group(1), earlier);
                }
            }
            if (END.matcher(text).region(at, text.length()).matches()) {
                return fields;
            }
        }
        Matcher curly = CURLY_QUOTE.matcher(text);
        if (curly.find()) {
            throw value.file()
                    .mistake(
                            "This " + key.text() + " entry has curly quotes, which a word processor puts in."
                                    + " Replace them with straight ones: \".",
                            value.offset() + curly.end() - 1);
        }
        throw value.file()
                .mistake(
                        "This " + key.text() + " entry is not of the form (Name=\"text\",…) on one line."
                                + " Write a quote inside a text as \\\".",
                        value.offset() + at);
    }

    private static String unescape(MatchResult escape) {
        return switch (escape.group(1)) {
            case "n" -> "\n";
            case "r" -> "";
            case "t" -> "\t";
            default -> Matcher.quoteReplacement(escape.group(1));
        };
    }
}
