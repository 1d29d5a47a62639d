package dev.cantrip.lab;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Internal;
import dev.cantrip.error.Names;
import dev.cantrip.lab.page.Page;
import dev.cantrip.lab.report.Csv;
import dev.cantrip.lab.report.Json;
import dev.cantrip.lab.report.ReportData;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * What a simulation found. It holds no timing, so equal inputs give equal reports.
 *
 * @param baseline the runs with the scenario's parameters, as they were set
 * @param compared the runs that were paired with those
 * @param differences the compared minus the baseline, for each result that both gave
 * @param swept the parameter that was varied, or empty
 * @param sweep the runs at each of its values
 * @param example the baseline's run with the median of its first number
 * @param interrupted whether it was stopped early, and covers only the runs done by then
 * @param notes a sentence for each way in which it fell short, such as a precision that was not reached
 * @param varied the parameters that {@code variants} differ in
 * @param variants every combination of their values, the last changing fastest; or those tried for weights or a solution
 * @param weights by parameter
 * @param totalRuns of all variants together, without those that were repeated as a check
 */
public record Report(
        String scenario,
        long seed,
        Variant baseline,
        Optional<Variant> compared,
        Map<String, Difference> differences,
        String swept,
        List<Variant> sweep,
        Optional<Replay> example,
        boolean interrupted,
        List<String> notes,
        List<String> varied,
        List<Variant> variants,
        Optional<Ranking> ranking,
        Map<String, Weight> weights,
        Optional<Solution> solution,
        int totalRuns) {
    /** Of a simulation that at most compares or sweeps. */
    public Report(
            String scenario,
            long seed,
            Variant baseline,
            Optional<Variant> compared,
            Map<String, Difference> differences,
            String swept,
            List<Variant> sweep,
            Optional<Replay> example,
            boolean interrupted,
            List<String> notes) {
        this(
                scenario,
                seed,
                baseline,
                compared,
                differences,
                swept,
                sweep,
                example,
                interrupted,
                notes,
                List.of(),
                List.of(),
                Optional.empty(),
                Map.of(),
                Optional.empty(),
                baseline.runs()
                        + compared.map(Variant::runs).orElse(0)
                        + sweep.stream().mapToInt(Variant::runs).sum());
    }

    /** The baseline's result of that name, or a mistake that names the nearest one. */
    public Metric metric(String name) {
        return baseline.metric(name);
    }

    public Difference difference(String name) {
        return find(differences, name);
    }

    static <T> T find(Map<String, T> byName, String name) {
        T found = byName.get(name);
        if (found == null) {
            throw new CantripException(
                    "There is no result " + Names.quote(name) + "." + Names.hint(name, byName.keySet()));
        }
        return found;
    }

    /** All but the example. A figure that is not finite is {@code null}. */
    public String json() {
        return Json.write(ReportData.of(this));
    }

    /** A row for each metric of each variant, and for each difference. */
    public String csv() {
        return Csv.of(this);
    }

    /** One page that needs no other file and runs no script. */
    public String html() {
        return new Page(this).render();
    }

    @Internal
    public double sweptValue(Variant point) {
        return (Double) Objects.requireNonNull(point.params().get(swept));
    }
}
