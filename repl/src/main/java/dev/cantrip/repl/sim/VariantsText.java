package dev.cantrip.repl.sim;

import dev.cantrip.feature.prompt.Style;
import dev.cantrip.feature.prompt.Table;
import dev.cantrip.feature.prompt.Text;
import dev.cantrip.lab.Difference;
import dev.cantrip.lab.Metric;
import dev.cantrip.lab.Ranking;
import dev.cantrip.lab.Report;
import dev.cantrip.lab.Solution;
import dev.cantrip.lab.Variant;
import dev.cantrip.lab.Weight;
import dev.cantrip.lab.report.Figures;
import dev.cantrip.lab.report.Matrix;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The tables that set variants side by side: a sweep, a list, a matrix, a ranking, weights or a solution. */
record VariantsText(Report report) {
    private static final int MOST_PLACES = 20;
    private static final int MOST_ROWS = 200;
    private static final int MOST_COLUMNS = 10;
    private static final int BAR_CELLS = 20;

    List<Text> lines() {
        if (!report.weights().isEmpty()) {
            return weights();
        }
        return report.ranking()
                .map(VariantsText::ranking)
                .or(() -> report.solution().map(this::solution))
                .orElseGet(this::results);
    }

    private List<Text> results() {
        List<Variant> variants = report.sweep().isEmpty() ? report.variants() : report.sweep();
        Optional<Matrix> matrix =
                Matrix.of(report).filter(each -> each.columns().size() <= MOST_COLUMNS);
        return variants.stream()
                .flatMap(each -> each.metrics().keySet().stream())
                .distinct()
                .flatMap(name -> matrix.map(each -> matrix(each, name)).orElseGet(() -> list(variants, name)).stream())
                .toList();
    }

    private static List<Text> list(List<Variant> all, String name) {
        List<Variant> variants =
                all.stream().filter(each -> each.metrics().containsKey(name)).toList();
        double largest = variants.stream()
                .mapToDouble(each -> Math.abs(each.metric(name).mean()))
                .max()
                .orElse(0);
        return Tables.of(
                Tables.headed(name, "mean", "95% interval", "difference", "95% interval"),
                variants,
                MOST_ROWS,
                each -> {
                    Metric metric = each.metric(name);
                    Optional<Difference> difference =
                            Optional.ofNullable(each.differences().get(name));
                    return List.of(
                            Text.of(each.label()),
                            Text.of(Style.STRONG, Figures.mean(metric)),
                            Text.of(Figures.interval(metric)),
                            Text.of(
                                    difference.filter(Difference::isClear).isPresent() ? Style.STRONG : Style.PLAIN,
                                    difference.map(Figures::mean).orElse("")),
                            Text.of(difference.map(Figures::interval).orElse("")),
                            bar(metric.mean(), metric.isBoolean() ? 1 : largest),
                            Tables.part(metric.count(), each.runs()));
                });
    }

    private static Text bar(double value, double largest) {
        int cells = (int) Math.round(Math.abs(value) / largest * BAR_CELLS);
        return Text.of(value < 0 ? Style.BAD : Style.NAME, (value < 0 ? "▒" : "█").repeat(cells));
    }

    private static List<Text> matrix(Matrix matrix, String name) {
        String[] headings = Stream.concat(Stream.of(name + ": " + matrix.corner()), matrix.columns().stream())
                .toArray(String[]::new);
        return Tables.of(
                Tables.headed(headings),
                matrix.rows(),
                MOST_ROWS,
                row -> Stream.concat(
                                Stream.of(Text.of(Style.NAME, row.heading())),
                                row.cells().stream().map(each -> cell(each, name)))
                        .toList());
    }

    private static Text cell(Variant variant, String name) {
        Metric metric = variant.metrics().get(name);
        return metric == null
                ? Text.EMPTY
                : Text.of(Style.STRONG, Figures.mean(metric)).and(" " + Figures.reach(metric));
    }

    private static List<Text> ranking(Ranking ranking) {
        Table table = Tables.headed("", ranking.metric(), "mean", "95% interval", "gap", "95% interval", "runs");
        List<Text> lines = new ArrayList<>(Tables.of(
                table,
                ranking.places(),
                MOST_PLACES,
                place -> List.of(
                        Text.of(String.valueOf(place.rank())),
                        Text.of(
                                place.tied() ? Style.NAME : Style.PLAIN,
                                place.variant().label()),
                        Text.of(Style.STRONG, Figures.mean(place.metric())),
                        Text.of(Figures.interval(place.metric())),
                        Text.of(place.rank() == 1 ? "" : Figures.mean(place.gap())),
                        Text.of(place.rank() == 1 ? "" : Figures.interval(place.gap())),
                        Text.of(Figures.count(place.variant().runs())),
                        Text.of(place.tied() ? Style.WARNING : Style.FAINT, Figures.verdict(place)))));
        lines.add(Text.EMPTY);
        Figures.verdict(ranking).forEach(sentence -> lines.add(Text.of(sentence)));
        return lines;
    }

    private List<Text> weights() {
        List<Weight> weights = List.copyOf(report.weights().values());
        double largest = weights.stream()
                .mapToDouble(each -> Math.abs(each.mean()))
                .max()
                .orElse(0);
        Table table = Tables.headed(weights.get(0).metric(), "for one point", "95% interval", "step");
        return Tables.of(
                table,
                weights,
                MOST_ROWS,
                each -> List.of(
                        Text.of(Style.NAME, each.param()),
                        Text.of(Style.STRONG, Figures.mean(Figures.difference(each))),
                        Text.of(Figures.interval(Figures.difference(each))),
                        Text.of(Figures.exact(each.step())),
                        bar(each.mean(), largest)));
    }

    private List<Text> solution(Solution solution) {
        return List.of(Text.EMPTY, Text.of(Style.STRONG, Figures.verdict(solution, report.variants())));
    }
}
