package dev.cantrip.bench;

import dev.cantrip.effect.Effect;
import dev.cantrip.script.ScriptEngine;
import dev.cantrip.script.Scripts;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Objects;

/** W2js: the execution of {@link JavaExecution}, in JavaScript and under the default limits. */
public class ScriptExecution extends Hit {
    private final ScriptEngine engine = ScriptEngine.create();
    private final Effect strike;

    public ScriptExecution() {
        super(8);
        try {
            loadScript();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        strike = game.registry().get(Effect.KIND, "Strike");
    }

    private void loadScript() throws IOException {
        Path file = Files.createTempFile("strike", ".js");
        try (InputStream script = ScriptExecution.class.getResourceAsStream("strike.js")) {
            Files.copy(script, file, StandardCopyOption.REPLACE_EXISTING);
            Scripts scripts = engine.load(game, Objects.requireNonNull(file.getParent()), List.of(file));
            if (!scripts.mistakes().isEmpty()) {
                throw scripts.mistakes().get(0);
            }
            game.load(scripts.source());
        } finally {
            Files.delete(file);
        }
    }

    @Override
    Effect strike() {
        return strike;
    }

    @Override
    public void close() {
        super.close();
        engine.close();
    }
}
