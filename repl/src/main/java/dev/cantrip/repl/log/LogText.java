package dev.cantrip.repl.log;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.feature.prompt.Change;
import dev.cantrip.feature.prompt.Figures;
import dev.cantrip.feature.prompt.StepText;
import dev.cantrip.feature.prompt.Style;
import dev.cantrip.feature.prompt.Table;
import dev.cantrip.feature.prompt.Text;
import dev.cantrip.repl.log.Entry.BaseChange;
import dev.cantrip.world.Entity;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Words a combat log: as a list, as the explanation of one entry, and as the history of one base. */
public final class LogText {
    private static final int MOST_CHANGES_EXPLAINED = 40;
    private static final int MOST_BASE_CHANGES = 10;

    /**
     * Which entries to list: the latest {@code count} of those with a number from {@code first} to {@code last}.
     *
     * @param entity the name of one that they must involve, or empty
     */
    public record Selection(String entity, long first, long last, long count) {}

    private final CombatLog log;

    public LogText(CombatLog log) {
        this.log = log;
    }

    /** The names that the log can be narrowed to, with those of entities that have gone. */
    public Set<String> names() {
        var names = new LinkedHashSet<String>();
        for (Entry entry : log.entries()) {
            names.add(entry.source);
            names.add(entry.target);
            entry.changes.forEach(change -> names.add(change.entity()));
        }
        names.remove("");
        return names;
    }

    /** The entries, oldest first, within {@code width} columns, under a line that says what is left out. */
    public List<Text> list(Selection wanted, int width) {
        List<Entry> found = log.entries().stream()
                .filter(entry -> entry.number >= wanted.first && entry.number <= wanted.last)
                .filter(entry -> wanted.entity.isEmpty() || entry.involves(wanted.entity))
                .toList();
        int hidden = (int) Math.max(0, found.size() - wanted.count);
        var lines = new ArrayList<Text>();
        if (log.lastDropped() >= wanted.first) {
            lines.add(dropped());
        }
        if (hidden > 0) {
            lines.add(faint("… " + Figures.count(hidden, "earlier entry") + ". Add --all, or a range such as "
                    + found.get(Math.max(0, hidden - 20)).number + ".." + found.get(hidden - 1).number + "."));
        }
        if (found.isEmpty()) {
            String of = wanted.entity.isEmpty() ? "" : " for " + wanted.entity;
            lines.add(faint("The log has no entries" + of + (wanted.last == Long.MAX_VALUE ? "." : " in that range.")));
        }
        lines.addAll(EntryRows.of(found.subList(hidden, found.size()), width));
        return lines;
    }

    private Text dropped() {
        return faint("Entries up to " + log.lastDropped() + " have been dropped: " + CombatLog.LIMIT + ".");
    }

    /** How an entry came about, as it was worked out at the time. Throws if the log does not have it. */
    public List<Text> explain(long number) {
        Entry entry = log.find(number).orElseThrow(() -> log.missing(number));
        var lines = new ArrayList<Text>();
        String parent =
                log.find(entry.parent).map(cause -> " (" + cause.label + ")").orElse("");
        lines.add(faint("Entry " + number + ", at " + Figures.seconds(entry.time)
                + (entry.parent == 0 ? "" : ", set off by entry " + entry.parent + parent)));
        lines.addAll(entry.step == null ? explainChanges(entry) : StepText.lines(entry.step));
        if (entry.step != null && !entry.rules.refersTo(log.world.registry())) {
            lines.add(faint("This is how it went then. Rules have been defined or reloaded since."));
        }
        return lines;
    }

    private List<Text> explainChanges(Entry entry) {
        var table = new Table();
        List<Change> changes = entry.allChanges();
        changes.stream().limit(MOST_CHANGES_EXPLAINED).forEach(each -> table.row(each.text(), faint(each.cause())));
        var lines = new ArrayList<>(table.lines(changes.size()));
        if (!log.world.isAuthority()) {
            lines.add(faint("It was worked out on the server."));
        } else if (entry.label.isEmpty()) {
            lines.add(faint("No effect or ability was at work: a line, the scene or a listener did it directly."));
        } else {
            lines.add(faint(entry.label + " did it, outside any hit."));
        }
        return lines;
    }

    /** The latest changes to the base of the entity's attribute of that name. Empty if there is nothing to say. */
    public List<Text> baseHistory(Entity entity, String name) {
        if (!log.world.isAuthority() || !entity.attributes().declares(Attribute.of(name))) {
            return List.of();
        }
        Attribute attribute = entity.attributes().resolve(Attribute.of(name));
        List<BaseChange> all = log.entries().stream()
                .flatMap(entry -> entry.bases.stream())
                .filter(each -> each.entity().equals(entity) && each.attribute().equals(attribute.name()))
                .sorted(Comparator.comparingLong(BaseChange::order))
                .toList();
        int hidden = Math.max(0, all.size() - MOST_BASE_CHANGES);
        var lines = new ArrayList<Text>();
        if (!all.isEmpty()) {
            lines.add(Text.of(Style.STRONG, "Recent changes to its base")
                    .and(Style.FAINT, hidden == 0 ? "" : "  after " + Figures.count(hidden, "other") + " in the log"));
            historyRows(all.subList(hidden, all.size()), entity.base(attribute))
                    .forEach(row -> lines.add(row.indented()));
        }
        if (hidden == 0 && log.lastDropped() > 0) {
            lines.add(dropped());
        }
        return lines;
    }

    /** Where one change does not end at the start of the next, the world was replaced between them. */
    private static List<Text> historyRows(List<BaseChange> changes, double now) {
        long highest =
                changes.stream().mapToLong(each -> each.entry().number).max().orElseThrow();
        var table = new Table();
        for (int i = 0; i < changes.size(); i++) {
            BaseChange change = changes.get(i);
            Text time = faint(Figures.seconds(change.entry().time));
            table.row(EntryRows.number(change.entry(), highest), time, move(change.from(), change.to()), cause(change));
            double next = i + 1 < changes.size() ? changes.get(i + 1).from() : now;
            if (next != change.to()) {
                table.row(Text.EMPTY, Text.EMPTY, move(change.to(), next), faint("a restore or a reload"));
            }
        }
        return table.lines();
    }

    private static Text move(double from, double to) {
        return Text.of(Figures.number(from) + " → ").and(to < from ? Style.BAD : Style.GOOD, Figures.number(to));
    }

    private static Text cause(BaseChange change) {
        String rule = change.rule().isEmpty() ? change.entry().label : change.rule();
        boolean other = !change.source().isEmpty()
                && !change.source().equals(change.entity().name());
        Text who = Text.of(rule).and(Style.FAINT, other ? " from " + change.source() : "");
        if (change.how().isEmpty()) {
            return rule.isEmpty() ? faint("set directly") : who;
        }
        return who.and(Style.FAINT, (rule.isEmpty() ? "" : ": ") + change.how());
    }

    private static Text faint(String text) {
        return Text.of(Style.FAINT, text);
    }
}
