package dev.cantrip.repl.prompt.view;

import dev.cantrip.feature.prompt.Change;
import dev.cantrip.feature.prompt.Change.Moved;
import dev.cantrip.feature.prompt.Style;
import dev.cantrip.feature.prompt.Table;
import dev.cantrip.feature.prompt.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The latest things to have happened, for a live panel. What goes on frame after frame stays one line. */
public final class Feed {
    private static final int KEPT = 100;
    private static final double UNBROKEN_SECONDS = 0.25;

    private record Entry(double time, Text text, @Nullable Moved moved) {}

    private final List<Entry> entries = new ArrayList<>();

    public void add(Change change) {
        if (change instanceof Moved moved) {
            for (int i = entries.size() - 1; i >= 0; i--) {
                Moved earlier = entries.get(i).moved;
                if (earlier != null && continues(earlier, moved)) {
                    var shown = new Moved(
                            moved.time(), moved.entity(), moved.attribute(), earlier.from(), moved.to(), moved.cause());
                    entries.set(i, entry(entries.get(i).time, shown));
                    return;
                }
            }
        }
        append(entry(change.time(), change));
    }

    public void add(double time, Text line) {
        append(new Entry(time, line, null));
    }

    /** Oldest first. */
    public List<Text> latest(int count) {
        var table = new Table();
        for (Entry entry : entries.subList(Math.max(0, entries.size() - count), entries.size())) {
            table.row(Text.of(Style.FAINT, String.format(Locale.ROOT, "%.1fs", entry.time)), entry.text);
        }
        return table.lines();
    }

    private static boolean continues(Moved earlier, Moved later) {
        return later.time() - earlier.time() <= UNBROKEN_SECONDS
                && earlier.entity().equals(later.entity())
                && earlier.attribute().equals(later.attribute())
                && earlier.cause().equals(later.cause());
    }

    private static Entry entry(double since, Change change) {
        Text text = change.text().and(Style.FAINT, change.cause().isEmpty() ? "" : "  " + change.cause());
        return new Entry(since, text, change instanceof Moved moved ? moved : null);
    }

    private void append(Entry entry) {
        entries.add(entry);
        if (entries.size() > KEPT) {
            entries.remove(0);
        }
    }
}
