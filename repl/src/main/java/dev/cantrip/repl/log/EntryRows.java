package dev.cantrip.repl.log;

import dev.cantrip.feature.prompt.Change;
import dev.cantrip.feature.prompt.Figures;
import dev.cantrip.feature.prompt.Style;
import dev.cantrip.feature.prompt.Table;
import dev.cantrip.feature.prompt.Text;
import dev.cantrip.trace.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Lays out entries: each one's number, time, rule and entities, and then what it did, which runs on below if it must. */
final class EntryRows {
    private static final int MOST_CHANGES = 6;
    private static final int DEEPEST_INDENT = 4;
    /** In fewer columns than this, what an entry did goes under its heading. */
    private static final int NARROW = 60;

    private static final int NARROW_MARGIN = 6;

    private EntryRows() {}

    static List<Text> of(List<Entry> entries, int width) {
        var table = new Table();
        for (Entry entry : entries) {
            Text number = number(entry, entries.get(entries.size() - 1).number);
            Text time = Text.of(Style.FAINT, Figures.seconds(entry.time));
            table.row(number, time, title(entry), parties(entry));
        }
        List<Text> headings = table.lines();
        int margin = width < NARROW
                ? NARROW_MARGIN
                : headings.stream().mapToInt(Text::width).max().orElse(0) + 2;
        var lines = new ArrayList<Text>();
        for (int i = 0; i < entries.size(); i++) {
            lines.addAll(flow(headings.get(i), results(entries.get(i)), margin, width));
        }
        return lines;
    }

    /** In line with those up to the highest. */
    static Text number(Entry entry, long highest) {
        String digits = Long.toString(entry.number);
        return Text.of(" ".repeat(Long.toString(highest).length() - digits.length()))
                .and(Style.STRONG, digits);
    }

    private static Text title(Entry entry) {
        String indent = entry.depth == 0 ? "" : "  ".repeat(Math.min(entry.depth, DEEPEST_INDENT) - 1) + "└ ";
        return Text.of(Style.FAINT, indent).and(entry.label).and(Style.FAINT, entry.is(Step.Kind.TICK) ? " tick" : "");
    }

    private static Text parties(Entry entry) {
        if (entry.source.isEmpty() || entry.target.isEmpty() || entry.source.equals(entry.target)) {
            return Text.of(Style.NAME, entry.source.isEmpty() ? entry.target : entry.source);
        }
        return Text.of(Style.NAME, entry.source).and(Style.FAINT, " → ").and(Style.NAME, entry.target);
    }

    private static List<Text> results(Entry entry) {
        List<Change> changes = entry.allChanges();
        var results = new ArrayList<Text>();
        changes.stream().limit(MOST_CHANGES).forEach(change -> results.add(brief(change, entry)));
        if (changes.size() > MOST_CHANGES) {
            results.add(Text.of(Style.FAINT, "and " + (changes.size() - MOST_CHANGES) + " more"));
        }
        if (entry.step != null) {
            ownSteps(entry.step).flatMap(EntryRows::remark).limit(MOST_CHANGES).forEach(results::add);
        }
        if (results.isEmpty() && (entry.is(Step.Kind.APPLICATION) || entry.is(Step.Kind.TICK))) {
            results.add(Text.of(Style.FAINT, "no change"));
        }
        return results;
    }

    /** Those under it, but for the hits and abilities that it set off. */
    private static Stream<Step> ownSteps(Step step) {
        return step.children().stream().flatMap(child -> switch (child.kind()) {
            case APPLICATION, TICK, ABILITY -> Stream.empty();
            default -> Stream.concat(Stream.of(child), ownSteps(child));
        });
    }

    /** What raises no event, and is worth seeing in a list: a failure, and a tag that an execution gave its hit. */
    private static Stream<Text> remark(Step step) {
        if (step.kind() == Step.Kind.OUTCOME && step.label().equals("failed")) {
            return Stream.of(Text.of(Style.BAD, "failed"));
        }
        boolean tagged = step.kind() == Step.Kind.TAG && step.label().equals("tagged");
        return tagged ? Stream.of(Text.of(Style.KEYWORD, step.detail())) : Stream.empty();
    }

    /** Without what the heading says already. An ability's changes are mostly its owner's, and any other's its target's. */
    private static Text brief(Change change, Entry entry) {
        Text text = change.text();
        String subject = entry.is(Step.Kind.ABILITY) ? entry.source : entry.target;
        if (change instanceof Change.Happened happened && change.entity().equals(subject)) {
            String what = happened.what();
            boolean repeats = !entry.label.isEmpty() && what.startsWith(entry.label + " ");
            text = Text.of(happened.style(), repeats ? what.substring(entry.label.length() + 1) : what);
        }
        boolean saysMore = !change.cause().isEmpty() && !change.cause().equals(entry.label);
        return text.and(Style.FAINT, saysMore ? " (" + change.cause() + ")" : "");
    }

    private static List<Text> flow(Text heading, List<Text> results, int margin, int width) {
        var lines = new ArrayList<Text>();
        Text line = heading;
        for (int i = 0; i < results.size(); i++) {
            Text result = results.get(i).and(i < results.size() - 1 ? "," : "");
            if (i == 0 ? heading.width() >= margin : line.width() + 1 + result.width() > width) {
                lines.add(line);
                line = Text.EMPTY;
            }
            line = line.and(" ".repeat(Math.max(1, margin - line.width()))).and(result);
        }
        lines.add(line);
        return lines;
    }
}
