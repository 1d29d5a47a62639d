package dev.cantrip.repl.cli;

import static java.util.stream.Collectors.joining;

import dev.cantrip.error.CantripException;
import dev.cantrip.feature.prompt.Style;
import dev.cantrip.output.OutputFile;
import dev.cantrip.repl.cli.arguments.ExistingPath;
import dev.cantrip.repl.cli.arguments.ForceOption;
import dev.cantrip.repl.cli.process.Output;
import dev.cantrip.repl.cli.testreport.CoverageReport;
import dev.cantrip.repl.cli.testreport.JUnitXml;
import dev.cantrip.repl.cli.testreport.TestReport;
import dev.cantrip.runtime.TestOptions;
import dev.cantrip.runtime.TestResult;
import dev.cantrip.runtime.TestRunner;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "test", description = "Runs *.test.js and *.test.ts files, each test in a fresh world.")
final class TestCommand implements Callable<Integer> {
    private final Cli cli;

    @Parameters(
            paramLabel = "PATH",
            converter = ExistingPath.class,
            description = "Test files, or folders to search. Default: the current folder.")
    List<Path> paths = new ArrayList<>();

    @Option(names = "--filter", paramLabel = "TEXT", description = "Runs only the tests whose full name contains this.")
    String filter = "";

    @Option(
            names = {"-u", "--update"},
            description = "Saves the snapshots that differ, and removes obsolete ones.")
    boolean update;

    @Option(
            names = "--coverage",
            description = "Lists the rules, guards' answers and sides of chances that no test reached.")
    boolean coverage;

    @Option(names = "--junit", paramLabel = "FILE", description = "Also writes the results as JUnit XML.")
    @Nullable
    Path junit;

    @Option(names = "--watch", description = "Runs again whenever a script or a plugin is saved.")
    boolean watch;

    @Mixin
    ForceOption force = new ForceOption();

    @Mixin
    final ToolOptions tools = new ToolOptions();

    TestCommand(Cli cli) {
        this.cli = cli;
    }

    @Override
    public Integer call() throws InterruptedException {
        junitFile().ifPresent(OutputFile::check);
        try (tools;
                var runner =
                        TestRunner.of(paths, tools.projectOptions(cli), TestOptions.of(filter, update, coverage))) {
            cli.ctrlC().stops(runner::interrupt);
            return watch ? runOnEachSave(runner) : runOnce(runner);
        }
    }

    private int runOnce(TestRunner runner) {
        var report = new TestReport(cli.output(), cli::words);
        List<TestResult> results = runner.run(report::add);
        cli.output().warn(runner.warnings());
        tools.report();
        report.failures(results);
        if (coverage) {
            CoverageReport.print(runner.coverage().all(), cli.output());
        }
        report.finish(results, runner.snapshotChanges());
        junitFile().ifPresent(file -> file.write(JUnitXml.of(results)));
        return results.stream().allMatch(TestResult::passed) ? Cli.OK : Cli.FAILED;
    }

    private Optional<OutputFile> junitFile() {
        return Optional.ofNullable(junit)
                .map(path ->
                        OutputFile.of(path, JUnitXml.KIND).forced(force.given).makingFolders());
    }

    /** Ends only by Ctrl-C, which makes the runner throw. */
    private int runOnEachSave(TestRunner runner) throws InterruptedException {
        while (true) {
            try {
                runOnce(runner);
            } catch (CantripException mistake) {
                cli.report(mistake);
            }
            cli.output().remark(Style.FAINT, "Watching for changes. Ctrl-C ends it.");
            String saved = runner.awaitChange().stream().map(Output::shown).collect(joining(", "));
            cli.output().remark(Style.STRONG, "\nChanged: " + saved);
        }
    }
}
