package dev.cantrip.repl.prompt.view;

import dev.cantrip.feature.prompt.Change;
import dev.cantrip.feature.prompt.Change.Happened;
import dev.cantrip.feature.prompt.Change.Moved;
import dev.cantrip.feature.prompt.Figures;
import dev.cantrip.feature.prompt.Style;
import dev.cantrip.feature.prompt.Table;
import dev.cantrip.feature.prompt.Text;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/**
 * The changes that one line made. A few are listed in full. Of many, the first are listed and all are totalled, in
 * memory that does not grow with their number.
 */
public final class ChangeLog {
    static final int LISTED_IN_FULL = 40;
    static final int LISTED_BEFORE_TOTALS = 8;
    static final int MAX_TOTALS = 24;

    private static final int MAX_CAUSES = 3;

    private final double start;
    private final List<Entry> entries = new ArrayList<>();
    private final Map<List<String>, Total> totals = new LinkedHashMap<>();
    private long count;
    private long untotalled;
    private int shown;
    private boolean timePassed;

    private record Entry(Change change, String note) {}

    /** Begins at a time in seconds. Its lines carry their times once one of them is later. */
    public ChangeLog(double start) {
        this.start = start;
    }

    public void add(Change change) {
        timePassed |= change.time() != start;
        if (++count <= LISTED_IN_FULL) {
            entries.add(new Entry(change, change.cause()));
        }
        String what = change instanceof Moved moved ? moved.attribute() : ((Happened) change).what();
        List<String> key = List.of(change.entity(), what);
        if (totals.size() < MAX_TOTALS || totals.containsKey(key)) {
            totals.computeIfAbsent(key, unused -> new Total(change)).add(change);
        } else {
            untotalled++;
        }
    }

    /**
     * Reports that an effect began or ended. The changes that this has just made to the entity are given the note in
     * place of their cause; if there are none, the event gets a line of its own.
     */
    public void addOrAnnotate(Change event, Predicate<Change> madeByIt, String note) {
        boolean annotated = false;
        for (int i = entries.size() - 1; count <= LISTED_IN_FULL && i >= shown; i--) {
            Entry entry = entries.get(i);
            Change change = entry.change;
            boolean adjoins = change.time() == event.time() && change.entity().equals(event.entity());
            if (!adjoins || !entry.note.equals(change.cause()) || !madeByIt.test(change)) {
                break;
            }
            entries.set(i, new Entry(change, note));
            annotated = true;
        }
        if (!annotated) {
            add(event);
        }
    }

    public boolean isEmpty() {
        return count == 0;
    }

    /** The lines not yet shown, for when other output must follow them. There are none once the log is long. */
    public List<Text> soFar() {
        return count <= LISTED_IN_FULL ? list(entries.size()) : List.of();
    }

    /** All that remains to be shown. */
    public List<Text> rest() {
        if (count <= LISTED_IN_FULL) {
            return soFar();
        }
        var lines = new ArrayList<>(list(Math.max(shown, LISTED_BEFORE_TOTALS)));
        lines.add(Text.of(Style.FAINT, "… " + Figures.count(count - shown, "more change") + ". In all:"));
        var table = new Table();
        totals.values().forEach(total -> table.row(total.net().text(), Text.of(Style.FAINT, total.note())));
        lines.addAll(table.lines());
        if (untotalled > 0) {
            lines.add(Text.of(Style.FAINT, "… and " + Figures.count(untotalled, "other change")));
        }
        return lines;
    }

    private List<Text> list(int until) {
        var table = new Table();
        for (Entry entry : entries.subList(shown, until)) {
            String time = timePassed ? Figures.seconds(entry.change.time()) : "";
            table.row(Text.of(Style.FAINT, time), entry.change.text(), Text.of(Style.FAINT, entry.note));
        }
        shown = until;
        return table.lines();
    }

    private final class Total {
        private final Change first;
        private final Set<String> causes = new LinkedHashSet<>();
        private Change last;
        private long times;

        Total(Change first) {
            this.first = first;
            this.last = first;
        }

        void add(Change change) {
            last = change;
            times++;
            if (!change.cause().isEmpty() && causes.size() <= MAX_CAUSES) {
                causes.add(change.cause());
            }
        }

        Change net() {
            return first instanceof Moved from && last instanceof Moved to
                    ? new Moved(to.time(), to.entity(), to.attribute(), from.from(), to.to(), "")
                    : last;
        }

        String note() {
            var parts = new ArrayList<String>();
            parts.add(times == 1 ? "once" : Figures.count(times, "time"));
            if (timePassed) {
                parts.add((times == 1 ? "at " : "last at ") + Figures.seconds(last.time()));
            }
            List<String> named = causes.stream().limit(MAX_CAUSES).toList();
            String by = String.join(", ", named) + (causes.size() > MAX_CAUSES ? ", …" : "");
            return String.join(", ", parts) + (by.isEmpty() ? "" : ": " + by);
        }
    }
}
