package dev.cantrip.repl.cli.testreport;

import dev.cantrip.error.CantripException;
import dev.cantrip.feature.prompt.SafeText;
import dev.cantrip.feature.prompt.Style;
import dev.cantrip.repl.cli.process.Output;
import dev.cantrip.runtime.TestResult;
import dev.cantrip.runtime.TestResult.Status;
import dev.cantrip.script.testing.Snapshots;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** Prints a line as each test ends. The failures come last, where they are still on the screen. */
public final class TestReport {
    private final Output output;
    private final Function<Throwable, String> wording;
    private @Nullable Path file;

    /** @param wording gives a failure as the user asked to see it */
    public TestReport(Output output, Function<Throwable, String> wording) {
        this.output = output;
        this.wording = wording;
    }

    public void add(TestResult result) {
        if (result.status() == Status.FILTERED) {
            return;
        }
        if (!result.file().equals(file)) {
            file = result.file();
            output.result(Style.STRONG, SafeText.line(Output.shown(file)));
        }
        String name = SafeText.line(result.name());
        switch (result.status()) {
            case PASSED -> output.out().println("  " + output.outPalette().paint(Style.GOOD, "✓") + " " + name);
            case FAILED -> output.result(Style.BAD, "  ✗ " + name);
            case TODO -> output.result(Style.FAINT, "  ↓ " + name + " (todo)");
            default -> output.result(Style.FAINT, "  ↓ " + name + " (skipped)");
        }
    }

    public void failures(List<TestResult> results) {
        for (TestResult result : results) {
            CantripException failure = result.failure();
            if (failure != null) {
                output.result("");
                output.result(Style.BAD, SafeText.line("✗ " + Output.shown(result.file()) + " › " + result.name()));
                output.result(wording.apply(failure).indent(2).stripTrailing());
                FailureDetails.of(result.evidence())
                        .forEach(line -> output.result(line.style(), line.text().isEmpty() ? "" : "  " + line.text()));
            }
        }
    }

    public void finish(List<TestResult> results, List<Snapshots.Changes> snapshots) {
        snapshots.stream().filter(each -> !each.obsolete().isEmpty()).forEach(this::obsolete);
        output.result("");
        String changed = ifAny(snapshots, Snapshots.Changes::written, "written")
                + ifAny(snapshots, Snapshots.Changes::updated, "updated")
                + ifAny(snapshots, Snapshots.Changes::removed, "removed");
        if (!changed.isEmpty()) {
            output.result("Snapshots: " + changed.substring(", ".length()));
        }
        long failed = count(results, Status.FAILED);
        output.result(
                failed == 0 ? Style.GOOD : Style.BAD,
                count(results, Status.PASSED) + " passed, " + failed + " failed"
                        + ifAny(count(results, Status.SKIPPED) + count(results, Status.FILTERED), "skipped")
                        + ifAny(count(results, Status.TODO), "todo"));
    }

    private void obsolete(Snapshots.Changes changes) {
        output.result("");
        output.result(
                Style.WARNING,
                SafeText.line("Obsolete snapshots in " + Output.shown(changes.file()) + ", which --update removes:"));
        changes.obsolete().forEach(name -> output.result("  " + SafeText.line(name)));
    }

    private static long count(List<TestResult> results, Status status) {
        return results.stream().filter(result -> result.status() == status).count();
    }

    private static String ifAny(List<Snapshots.Changes> all, ToIntFunction<Snapshots.Changes> count, String word) {
        return ifAny(all.stream().mapToInt(count).sum(), word);
    }

    private static String ifAny(long count, String word) {
        return count == 0 ? "" : ", " + count + " " + word;
    }
}
