package dev.cantrip.repl.cli;

import dev.cantrip.error.CantripException;
import dev.cantrip.feature.prompt.SafeText;
import dev.cantrip.feature.prompt.Style;
import dev.cantrip.runtime.TestResult;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Prints a line as each test ends. The failures come last, where they are still on the screen. */
final class TestReport {
    private final Cli cli;
    private final Output output;
    private @Nullable Path file;

    TestReport(Cli cli) {
        this.cli = cli;
        this.output = cli.output();
    }

    void add(TestResult result) {
        if (!result.file().equals(file)) {
            file = result.file();
            output.result(Style.STRONG, SafeText.line(Output.shown(file)));
        }
        String name = SafeText.line(result.name());
        if (result.passed()) {
            output.out().println("  " + output.outPalette().paint(Style.GOOD, "✓") + " " + name);
        } else {
            output.result(Style.BAD, "  ✗ " + name);
        }
    }

    void finish(List<TestResult> results) {
        int failed = 0;
        for (TestResult result : results) {
            CantripException failure = result.failure();
            if (failure != null) {
                failed++;
                output.result("");
                output.result(Style.BAD, SafeText.line("✗ " + Output.shown(result.file()) + " › " + result.name()));
                output.result(cli.words(failure).indent(2).stripTrailing());
            }
        }
        output.result("");
        output.result(
                failed == 0 ? Style.GOOD : Style.BAD, (results.size() - failed) + " passed, " + failed + " failed");
    }
}
