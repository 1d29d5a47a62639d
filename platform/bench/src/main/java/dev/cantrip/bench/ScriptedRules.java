package dev.cantrip.bench;

import dev.cantrip.script.Jit;
import dev.cantrip.script.ScriptEngine;
import dev.cantrip.script.Scripts;
import dev.cantrip.world.Game;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One of this package's scripts, loaded into a game under the default limits, with its scene run. */
final class ScriptedRules implements AutoCloseable {
    /** Set to true in a JVM that was started with the JIT's options. */
    static final String JIT = "cantrip.bench.jit";

    private final ScriptEngine engine;

    /** @param project a folder whose {@code main.js} is loaded first */
    ScriptedRules(Game game, String resource, @Nullable Path project) {
        checkMode();
        engine = ScriptEngine.create();
        try (InputStream script = ScriptedRules.class.getResourceAsStream(resource)) {
            Path file = Files.createTempFile("cantrip-bench", ".js");
            try {
                Files.copy(script, file, StandardCopyOption.REPLACE_EXISTING);
                load(game, file, project);
            } finally {
                Files.delete(file);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void load(Game game, Path file, @Nullable Path project) {
        Scripts scripts = project == null
                ? engine.load(game, Objects.requireNonNull(file.getParent()), List.of(file))
                : engine.load(game, project, List.of(Path.of("main.js"), file));
        if (!scripts.mistakes().isEmpty()) {
            throw scripts.mistakes().get(0);
        }
        game.load(scripts.source());
        scripts.runScene(file);
    }

    @Override
    public void close() {
        engine.close();
    }

    static void checkMode() {
        // GraalJS falls back to its interpreter in silence, and the figure would then go under the wrong name.
        if (Jit.isOn() != Boolean.getBoolean(JIT)) {
            throw new IllegalStateException("The JIT should be " + (Boolean.getBoolean(JIT) ? "on" : "off") + ".");
        }
    }
}
