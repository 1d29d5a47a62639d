package dev.cantrip.repl.sim;

import dev.cantrip.feature.prompt.Style;
import dev.cantrip.feature.prompt.Text;
import dev.cantrip.lab.Lab;
import dev.cantrip.lab.Replay;
import dev.cantrip.lab.Report;
import dev.cantrip.lab.SimOptions;
import dev.cantrip.lab.Simulation;
import dev.cantrip.lab.batch.BatchRunner;
import dev.cantrip.lab.report.ReportFiles;
import dev.cantrip.lab.spark.Spark;
import dev.cantrip.output.FileKind;
import dev.cantrip.runtime.ProjectOptions;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One simulation from a terminal: it checks the options, shows progress, and sends the report where they say. */
public final class Sim implements AutoCloseable {
    private final SimArguments arguments;
    private final Outlet outlet;
    private @Nullable Lab other;
    private @Nullable BatchRunner cluster;

    /** Where results and remarks go. */
    public interface Outlet {
        void result(List<Text> lines);

        void remark(Style style, String text);

        /**
         * Hears how long runs have been ending, and how long the rest would take at that pace. That is 0 and infinity while a
         * long first run is going on. It may give a hint to show.
         */
        default Optional<String> paced(double seconds, double left) {
            return Optional.empty();
        }
    }

    public Sim(SimArguments arguments, Outlet outlet) {
        this.arguments = arguments;
        this.outlet = outlet;
    }

    /** Reads the options. A mistake that it throws is in the call. */
    public SimOptions options(long seed) {
        return arguments.options(seed);
    }

    /** Loads the project that {@code --against} names, if it names one, and returns its warnings. */
    public List<String> openOther(ProjectOptions options) {
        if (arguments.against == null) {
            return List.of();
        }
        other = Lab.open(arguments.against, options);
        return other.warnings();
    }

    /** Fits them to the scenario. A mistake that it throws is in the call. */
    public Simulation prepare(Lab lab, String scenario, SimOptions options) {
        return lab.prepare(scenario, other == null ? options : options.withAgainst(other));
    }

    /** Has Spark do the runs. A replay is one run, and stays here. */
    public void moveTo(Spark spark, Path project, String scenario, ProjectOptions options) {
        if (arguments.replay == null) {
            List<Path> versions = arguments.against == null ? List.of(project) : List.of(project, arguments.against);
            cluster =
                    spark.start("cantrip sim " + scenario, versions, options, text -> outlet.remark(Style.FAINT, text));
        }
    }

    /** Returns false if it was stopped before its end. */
    public boolean run(Simulation simulation) {
        if (arguments.replay != null) {
            Replay replay = simulation.replay(arguments.replayed());
            deliver(() -> ReplayText.of(replay), replay::json, replay::csv, () -> "");
            replay.failure().ifPresent(failure -> {
                throw failure;
            });
            return true;
        }
        Report report;
        try (var bar = ProgressBar.onStandardError(outlet)) {
            report = cluster == null ? simulation.run(bar) : simulation.run(bar, cluster);
        }
        deliver(() -> new ReportText(report).lines(), report::json, report::csv, report::html);
        report.notes().forEach(note -> outlet.remark(Style.WARNING, note));
        return !report.interrupted();
    }

    private void deliver(
            Supplier<List<Text>> table, Supplier<String> json, Supplier<String> csv, Supplier<String> html) {
        if (arguments.targets().noneMatch(SimArguments::isStandardOutput)) {
            outlet.result(table.get());
        }
        send(arguments.json, ReportFiles.JSON, json);
        send(arguments.csv, ReportFiles.CSV, csv);
        send(arguments.html, ReportFiles.HTML, html);
    }

    private void send(@Nullable Path target, FileKind kind, Supplier<String> text) {
        if (target != null && SimArguments.isStandardOutput(target)) {
            outlet.result(Text.lines(Style.PLAIN, text.get()));
        } else if (target != null) {
            arguments.file(target, kind).write(text.get());
            outlet.remark(Style.FAINT, "Wrote " + target + ".");
        }
    }

    @Override
    public void close() {
        if (cluster != null) {
            cluster.close();
        }
        if (other != null) {
            other.close();
        }
    }
}
