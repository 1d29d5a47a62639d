package dev.cantrip.runtime;

import dev.cantrip.error.CantripException;
import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * How one test went. A file that does not load gives one failed result, named {@code loading}, and one whose snapshots
 * cannot be saved gives one named {@code snapshots}.
 *
 * @param file under the path that the runner was given, so it is relative if that was
 * @param name after those of its groups, as in {@code armor > halves a hit}
 */
public record TestResult(
        Path file, String name, Duration time, @Nullable CantripException failure, Status status, Evidence evidence) {
    /** Whether it ran, and if not, why. */
    public enum Status {
        PASSED,
        FAILED,
        /** It is marked {@code skip}, or another is marked {@code only}. */
        SKIPPED,
        TODO,
        /** Its name does not match the filter. */
        FILTERED
    }

    /**
     * What helps to understand a failure. Each part is empty if there is none.
     *
     * @param expected with {@code received}, the values that were compared, laid out for a diff by lines
     * @param explanation of the last hit before the failure, if the game traces
     */
    public record Evidence(String expected, String received, String explanation) {
        public static final Evidence NONE = new Evidence("", "", "");
    }

    public TestResult(Path file, String name, Duration time, @Nullable CantripException failure) {
        this(file, name, time, failure, failure == null ? Status.PASSED : Status.FAILED, Evidence.NONE);
    }

    /** True unless it failed, so also of a test that was not run. */
    public boolean passed() {
        return failure == null;
    }
}
