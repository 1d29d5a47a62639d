package dev.cantrip.script.engine;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;

/** The text files that are packed beside these classes. */
public final class Resources {
    private Resources() {}

    public static String read(String name) {
        try (InputStream in =
                Objects.requireNonNull(Resources.class.getResourceAsStream("/dev/cantrip/script/" + name), name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
