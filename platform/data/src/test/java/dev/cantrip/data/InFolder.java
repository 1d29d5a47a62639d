package dev.cantrip.data;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.cantrip.error.CantripException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.io.TempDir;

/** Writes the files that a test reads. */
abstract class InFolder {
    @TempDir
    Path folder;

    UnrealFile file(String name, byte[] bytes) {
        try {
            return UnrealFile.read(Files.write(folder.resolve(name), bytes), name, UnrealFile.LARGEST);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    UnrealFile file(String name, String text) {
        return file(name, text.getBytes(UTF_8));
    }

    UnrealFile csv(String... lines) {
        return file("t.csv", String.join("\n", lines));
    }

    static List<String> mistakes(ThrowingCallable reading) {
        CantripException thrown = catchThrowableOfType(CantripException.class, reading);
        return thrown == null
                ? List.of()
                : thrown.mistakes().stream().map(CantripException::getMessage).toList();
    }
}
