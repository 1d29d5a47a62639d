package dev.cantrip.runtime;

import dev.cantrip.error.CantripException;
import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * How one test went. A file that does not load gives one failed result, named {@code loading}.
 *
 * @param file under the path that the runner was given, so it is relative if that was
 */
public record TestResult(
        Path file, String name, Duration time, @Nullable CantripException failure) {
    public boolean passed() {
        return failure == null;
    }
}
