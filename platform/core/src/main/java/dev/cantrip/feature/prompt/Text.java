package dev.cantrip.feature.prompt;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** One line of styled text. It is immutable, and holds no character that a terminal would act on. */
public final class Text {
    public static final Text EMPTY = new Text(List.of());

    private static final int NARROWEST = 30;
    private static final int WIDEST = 100;

    /** A run of characters in one style. */
    public record Span(Style style, String text) {}

    private final List<Span> spans;

    private Text(List<Span> spans) {
        this.spans = spans;
    }

    public static Text of(String text) {
        return EMPTY.and(text);
    }

    public static Text of(Style style, String text) {
        return EMPTY.and(style, text);
    }

    /** One text for each line of a longer one. */
    public static List<Text> lines(Style style, String text) {
        return text.replace("\t", "    ").lines().map(line -> of(style, line)).toList();
    }

    /** Prose, broken between words to fit a width. */
    public static List<Text> wrapped(String prose, int width) {
        int room = Math.max(NARROWEST, Math.min(WIDEST, width));
        return Pattern.compile("\\S.{0," + (room - 1) + "}(?= |$)|\\S+")
                .matcher(prose.replaceAll("\\s+", " "))
                .results()
                .map(line -> of(line.group()))
                .toList();
    }

    public Text and(String text) {
        return and(Style.PLAIN, text);
    }

    public Text and(Style style, String text) {
        return text.isEmpty() ? this : and(new Text(List.of(new Span(style, SafeText.line(text)))));
    }

    public Text and(Text more) {
        var joined = new ArrayList<>(spans);
        joined.addAll(more.spans);
        return new Text(joined);
    }

    public Text indented() {
        return spans.isEmpty() ? this : of("  ").and(this);
    }

    /** In columns, of which an ideograph takes two and a combining mark none. */
    public int width() {
        return toString().codePoints().map(Columns::of).sum();
    }

    public List<Span> spans() {
        return Collections.unmodifiableList(spans);
    }

    @Override
    public String toString() {
        return spans.stream().map(Span::text).collect(Collectors.joining());
    }
}
