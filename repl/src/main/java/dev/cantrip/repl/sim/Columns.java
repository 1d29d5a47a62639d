package dev.cantrip.repl.sim;

import dev.cantrip.error.Numbers;
import dev.cantrip.feature.prompt.Style;
import dev.cantrip.feature.prompt.Table;
import dev.cantrip.feature.prompt.Text;
import dev.cantrip.lab.Metric;
import dev.cantrip.lab.report.Figures;
import java.util.Collections;
import java.util.List;

/** A result's histogram, in block characters, beside the runs at its ends and its middle. */
final class Columns {
    private static final String BLOCKS = " ▁▂▃▄▅▆▇█";
    private static final int ROWS = 3;
    private static final int EIGHTHS = 8;
    private static final int WIDTH = 50;

    private Columns() {}

    static List<Text> of(Metric metric) {
        List<Integer> counts = metric.histogram().counts();
        List<Double> edges = metric.histogram().edges();
        int tallest = Collections.max(counts);
        int each = Math.max(1, Math.min(4, WIDTH / counts.size()));
        List<String> words = List.of("highest", "median", "lowest");
        List<Metric.Example> examples = List.of(metric.highest(), metric.median(), metric.lowest());
        var table = new Table().row(Text.of(Style.NAME, metric.name()));
        for (int row = 0; row < ROWS; row++) {
            var bars = new StringBuilder();
            for (int count : counts) {
                // Rounding up keeps a single run in sight.
                int above = (int) Math.ceil((double) count * ROWS * EIGHTHS / tallest) - (ROWS - 1 - row) * EIGHTHS;
                bars.append(String.valueOf(BLOCKS.charAt(Math.max(0, Math.min(EIGHTHS, above))))
                        .repeat(each));
            }
            table.row(
                    Text.of(bars + " ".repeat(Math.max(0, WIDTH - bars.length()))),
                    Text.of(Style.FAINT, words.get(row)),
                    Text.of(Figures.value(metric, examples.get(row).value())),
                    Text.of(Style.FAINT, "--replay " + examples.get(row).run()));
        }
        String from = Numbers.format(edges.get(0));
        String to = Numbers.format(edges.get(edges.size() - 1));
        String gap = " ".repeat(Math.max(1, each * counts.size() - from.length() - to.length()));
        return table.row(Text.of(Style.FAINT, from + gap + to)).lines();
    }
}
