package dev.cantrip.lab.report;

import dev.cantrip.lab.Report;
import dev.cantrip.lab.Variant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * Variants laid out with the last varied parameter across, and the others down.
 *
 * @param corner the parameters: {@code left \ right}
 */
public record Matrix(String corner, List<String> columns, List<Line> rows) {
    /** One row's heading, and a variant for each column. */
    public record Line(String heading, List<Variant> cells) {}

    /** Empty unless the report has every combination of two parameters or more. */
    public static Optional<Matrix> of(Report report) {
        List<String> varied = report.varied();
        if (varied.size() < 2) {
            return Optional.empty();
        }
        List<String> down = varied.subList(0, varied.size() - 1);
        List<String> across = varied.subList(varied.size() - 1, varied.size());
        Map<List<String>, List<Variant>> byRow = new LinkedHashMap<>();
        report.variants()
                .forEach(each -> byRow.computeIfAbsent(values(each, down), absent -> new ArrayList<>())
                        .add(each));
        List<String> columns = report.variants().stream()
                .map(each -> values(each, across).get(0))
                .distinct()
                .toList();
        List<Line> rows = byRow.entrySet().stream()
                .map(row -> new Line(String.join(", ", row.getKey()), row.getValue()))
                .toList();
        return Optional.of(new Matrix(String.join(", ", down) + " \\ " + across.get(0), columns, rows))
                .filter(matrix ->
                        rows.size() * columns.size() == report.variants().size()
                                && report.weights().isEmpty());
    }

    private static List<String> values(Variant variant, List<String> params) {
        return params.stream()
                .map(name ->
                        Figures.param(Objects.requireNonNull(variant.params().get(name))))
                .toList();
    }
}
