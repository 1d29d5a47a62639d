package dev.cantrip.script;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a workshop in an empty folder, which has a parent of its own for files that are out of bounds. */
@Timeout(120)
abstract class InWorkshop {
    Workshop shop;

    ScriptLimits limits() {
        return ScriptLimits.defaults();
    }

    @BeforeEach
    void open(@TempDir Path outside) throws IOException {
        shop = new Workshop(Files.createDirectory(outside.toRealPath().resolve("my project #1")), limits());
    }

    @AfterEach
    void close() {
        shop.close();
    }
}
