package dev.cantrip.repl.prompt.view;

import dev.cantrip.feature.prompt.SafeText;
import dev.cantrip.feature.prompt.Style;
import dev.cantrip.feature.prompt.Table;
import dev.cantrip.feature.prompt.Text;
import dev.cantrip.script.profiling.Profile;
import dev.cantrip.world.Timing;
import dev.cantrip.world.calls.Stopwatch;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;

/** A profile as two tables, of rules and of functions, with the costliest first. */
public final class ProfileTables {
    public static final int USUAL_ROWS = 20;

    private record Column(String heading, Function<Timing, String> cell) {}

    private static final List<Column> FIGURES = List.of(
            new Column("self ms", timing -> millis(timing.self())),
            new Column("total ms", timing -> millis(timing.total())),
            new Column("calls", timing -> String.format(Locale.ROOT, "%,d", timing.calls())));

    private ProfileTables() {}

    /** The sum of those profiles, with at most that many rows in each table. */
    public static List<Text> of(List<Profile> profiles, int rows) {
        List<Text> lines = new ArrayList<>(table("rule", summed(profiles, Profile::rules), rows));
        lines.add(Text.EMPTY);
        lines.addAll(table("function", summed(profiles, Profile::functions), rows));
        return lines;
    }

    private static List<Timing> summed(List<Profile> profiles, Function<Profile, List<Timing>> part) {
        return Stopwatch.summed(profiles.stream().map(part).flatMap(List::stream));
    }

    private static List<Text> table(String noun, List<Timing> all, int rows) {
        if (all.isEmpty()) {
            return List.of(Text.of(Style.FAINT, "No " + noun + " has run."));
        }
        List<Timing> shown = all.subList(0, Math.min(rows, all.size()));
        List<Integer> widths = FIGURES.stream()
                .map(column -> Stream.concat(
                                Stream.of(column.heading), shown.stream().map(column.cell))
                        .mapToInt(String::length)
                        .max()
                        .orElseThrow())
                .toList();
        var table = new Table();
        table.row(
                Text.of(Style.STRONG, figures(widths, Column::heading)),
                Text.of(Style.STRONG, noun),
                Text.of(Style.STRONG, "where"));
        for (Timing timing : shown) {
            table.row(
                    Text.of(figures(widths, column -> column.cell.apply(timing))),
                    Text.of(Style.NAME, SafeText.line(timing.name())),
                    Text.of(Style.FAINT, SafeText.line(where(timing))));
        }
        return table.lines(all.size() + 1);
    }

    /** Each is aligned to the right. */
    private static String figures(List<Integer> widths, Function<Column, String> cell) {
        List<String> cells = new ArrayList<>();
        for (int i = 0; i < widths.size(); i++) {
            String text = cell.apply(FIGURES.get(i));
            cells.add(" ".repeat(widths.get(i) - text.length()) + text);
        }
        return String.join("  ", cells);
    }

    private static String where(Timing timing) {
        String plugin = timing.plugin().isEmpty() ? "" : " (plugin " + timing.plugin() + ")";
        return (timing.origin().brief() + plugin).strip();
    }

    private static String millis(Duration time) {
        return String.format(Locale.ROOT, "%,.2f", time.toNanos() / 1e6);
    }
}
