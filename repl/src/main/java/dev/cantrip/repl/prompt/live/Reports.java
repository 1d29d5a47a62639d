package dev.cantrip.repl.prompt.live;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Origin;
import dev.cantrip.feature.prompt.Figures;
import dev.cantrip.feature.prompt.Style;
import dev.cantrip.feature.prompt.Table;
import dev.cantrip.feature.prompt.Text;
import dev.cantrip.repl.prompt.console.Console.Input;
import dev.cantrip.repl.prompt.syntax.Snippet;
import dev.cantrip.runtime.Update;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** How mistakes and reloads are laid out. */
public final class Reports {
    /** The file of an {@link Origin} in something that was typed. */
    private static final String TYPED = "prompt";

    private static final int MOST_MISTAKES = 10;
    private static final int MOST_RULES = 12;
    private static final int LONGEST_ECHO = 60;

    private Reports() {}

    /** Whether that place is in something that was typed, and not in a file. */
    public static boolean isTyped(Origin place) {
        return place.file().equals(TYPED);
    }

    /** Each mistake with its place and its line. A place in the input is given in the user's own text and numbers. */
    public static List<Text> mistakes(CantripException found, Input input, Transcript earlier) {
        List<CantripException> all = found.mistakes();
        var lines = new ArrayList<Text>();
        all.stream().limit(MOST_MISTAKES).forEach(each -> lines.addAll(mistake(each, input, earlier)));
        if (all.size() > MOST_MISTAKES) {
            lines.add(Text.of(Style.FAINT, "… and " + Figures.count(all.size() - MOST_MISTAKES, "more mistake")));
        }
        return lines;
    }

    private static List<Text> mistake(CantripException mistake, Input input, Transcript earlier) {
        Origin origin = mistake.origin();
        String place = input.line() > 0 ? "line " + input.line() : "";
        String excerpt = origin.excerpt();
        List<String> typed = input.text().lines().toList();
        if (isIn(input.text(), origin)) {
            int line = origin.line() + Math.max(0, input.line() - 1);
            place = input.line() > 0 ? "line " + line : "";
            boolean plainToSee = typed.size() == 1 && !mistake.sentence().startsWith("Syntax error");
            excerpt =
                    plainToSee ? "" : new Origin(TYPED, line, origin.column(), typed.get(origin.line() - 1)).excerpt();
        } else if (isTyped(origin)) {
            String text = earlier.lines().stream()
                    .filter(line -> isIn(line.typed(), origin))
                    .map(line -> line.typed().lines().toList().get(origin.line() - 1))
                    .findFirst()
                    .orElse(origin.text());
            excerpt = "In code that was typed earlier:\n"
                    + new Origin(TYPED, origin.line(), origin.column(), text).excerpt();
        } else if (origin.isKnown()) {
            place = origin.toString();
        }
        var lines = new ArrayList<>(Text.lines(Style.BAD, mistake.sentence()));
        if (!place.isEmpty()) {
            lines.add(0, Text.of(Style.STRONG, place).and("  ").and(lines.isEmpty() ? Text.EMPTY : lines.remove(0)));
        }
        lines.addAll(Text.lines(Style.PLAIN, excerpt));
        // A command's own code around an expression is no place that the user could look at.
        if (origin.isKnown() || !mistake.stack().stream().allMatch(frame -> isTyped(frame.origin()))) {
            lines.addAll(Text.lines(Style.FAINT, mistake.stackReport()));
        }
        return lines;
    }

    /** Every input has the same file name, so the text of the line tells one from another. */
    private static boolean isIn(String typed, Origin origin) {
        if (!isTyped(origin)
                || origin.line() < 1
                || origin.line() > typed.lines().count()) {
            return false;
        }
        return Snippet.of(typed)
                .code()
                .lines()
                .skip(origin.line() - 1L)
                .limit(1)
                .anyMatch(origin.text()::equals);
    }

    static List<Text> update(Update update, String fallbackHeading) {
        var lines = new ArrayList<Text>();
        for (String plugin : update.plugins()) {
            lines.add(Text.of(Style.GOOD, plugin.substring(0, 1).toUpperCase(Locale.ROOT) + plugin.substring(1)));
        }
        if (lines.isEmpty()) {
            lines.add(Text.of(Style.GOOD, update.files().isEmpty() ? fallbackHeading : "Reloaded " + files(update)));
        }
        var table = new Table();
        rows(table, Style.GOOD, "added", update.rules().added(), "");
        rows(table, Style.WARNING, "changed", update.rules().changed(), "");
        rows(table, Style.BAD, "removed", update.rules().removed(), "");
        rows(table, Style.BAD, "ended", update.rules().ended(), ", since its rule is gone");
        table.lines().forEach(line -> lines.add(line.indented()));
        return lines;
    }

    /** What {@code :undo} calls a reload. */
    static String cause(Update update) {
        return !update.files().isEmpty()
                ? "the reload of " + files(update)
                : update.plugins().isEmpty() ? "the reload" : "the change of plugins";
    }

    static Text undone(String line) {
        String first = line.strip().lines().findFirst().orElse("");
        String shown = first.substring(0, Math.min(first.length(), LONGEST_ECHO));
        return Text.of("Undid ").and(Style.FAINT, shown + (shown.equals(line.strip()) ? "" : " …"));
    }

    static List<Text> definitions(
            List<String> tags, List<String> defined, List<String> replaced, List<String> patched) {
        var table = new Table();
        rows(table, Style.GOOD, "declared", tags, "");
        rows(table, Style.GOOD, "defined", defined, "");
        rows(table, Style.WARNING, "replaced", replaced, "");
        rows(table, Style.WARNING, "patched", patched, "");
        return table.lines();
    }

    private static String files(Update update) {
        return update.files().stream()
                .map(file -> String.valueOf(file.getFileName()))
                .collect(Collectors.joining(", "));
    }

    private static void rows(Table table, Style style, String label, List<String> items, String reason) {
        items.stream()
                .limit(MOST_RULES)
                .forEach(item -> table.row(Text.of(style, label), Text.of(item).and(Style.FAINT, reason)));
        if (items.size() > MOST_RULES) {
            table.row(Text.of(style, label), Text.of(Style.FAINT, "… and " + (items.size() - MOST_RULES) + " more"));
        }
    }
}
