package dev.cantrip.repl.sim;

import dev.cantrip.feature.prompt.Style;
import dev.cantrip.feature.prompt.Table;
import dev.cantrip.feature.prompt.Text;
import dev.cantrip.lab.Replay;
import dev.cantrip.lab.report.Figures;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** A run's log, a line for each entry, and then what it returned. */
final class ReplayText {
    private ReplayText() {}

    static List<Text> of(Replay replay) {
        var log = new Table();
        for (Replay.Entry entry : replay.log()) {
            Text time = Text.of(Style.FAINT, String.format(Locale.ROOT, "%.3fs", entry.time()));
            if (entry.kind() == Replay.Kind.CONSOLE) {
                log.row(time, Text.of(entry.what()));
            } else {
                Text subject = Text.of(Style.NAME, entry.entity())
                        .and(entry.name().isEmpty() ? "" : entry.kind() == Replay.Kind.ATTRIBUTE ? "." : " ")
                        .and(entry.name());
                log.row(
                        time,
                        subject,
                        Text.of(entry.what()).and(Style.FAINT, entry.why().isEmpty() ? "" : "  " + entry.why()));
            }
        }
        List<Text> lines = new ArrayList<>(log.lines());
        if (replay.leftOut() > 0) {
            lines.add(Text.of(
                    Style.WARNING, Figures.count(replay.leftOut()) + " more entries are past the log's limit."));
        }
        if (replay.failure().isEmpty()) {
            lines.add(Text.of(Style.STRONG, "Run " + replay.run()).and("  " + Figures.params(replay.results())));
        }
        return lines;
    }
}
