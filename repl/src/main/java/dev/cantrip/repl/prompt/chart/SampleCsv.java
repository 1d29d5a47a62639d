package dev.cantrip.repl.prompt.chart;

import dev.cantrip.lab.report.Csv;
import dev.cantrip.output.FileKind;
import dev.cantrip.repl.prompt.chart.Samples.Sample;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Samples for a spreadsheet: a row for each point, with the same columns whether or not anything rolled. */
public final class SampleCsv {
    public static final FileKind KIND = FileKind.startingWith("a chart's CSV", "([^,\n]+,){1,2}mean,min,max\n");

    private SampleCsv() {}

    public static String of(Samples samples) {
        var rows = new ArrayList<List<?>>();
        rows.add(Stream.concat(samples.variables().stream().map(Variable::name), Stream.of("mean", "min", "max"))
                .toList());
        for (Sample point : samples.points()) {
            var row = new ArrayList<Object>(point.at());
            row.add(Double.isNaN(point.mean()) ? point.words() : point.mean());
            row.add(point.min());
            row.add(point.max());
            rows.add(row);
        }
        return Csv.of(rows);
    }
}
