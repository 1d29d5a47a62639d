package dev.cantrip.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.effect.Effects;
import dev.cantrip.error.CantripException;
import dev.cantrip.plugin.fixture.Witness;
import dev.cantrip.runtime.files.FileWatch;
import dev.cantrip.script.ScriptOptions;
import dev.cantrip.world.Entity;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** A temporary folder with a project in {@code game/}, and the steps that tests of a project share. */
@Timeout(300)
abstract class Workspace {
    /** One line, so that a script's own text starts on line 2. */
    static final String IMPORTS =
            "import { attributeSet, calculation, effect, expect, guard, on, renamed, requirePlugin, retired, spawn, tags, test } from 'cantrip';\n";

    static final String GOBLIN = """
            attributeSet('Vitals', { Health: 100, Armor: 0 });
            export default function () { spawn('goblin', { sets: ['Vitals'] }); }
            """;

    Path root;
    Path folder;
    Project project;
    ProjectOptions options;
    final List<String> logged = new ArrayList<>();

    @BeforeEach
    void prepare(@TempDir Path temporary) throws IOException {
        Witness.reset();
        root = temporary.toRealPath();
        folder = root.resolve("game");
        options = ProjectOptions.defaults()
                .withBundledPlugins(root.resolve("bundled"))
                .withScripts(ScriptOptions.defaults().withConsole((level, text) -> logged.add(text)));
    }

    @AfterEach
    void closeProject() {
        if (project != null) {
            project.close();
        }
    }

    Path script(String name, String text) {
        return write(name, IMPORTS + text);
    }

    Path write(String name, String text) {
        try {
            Path file = folder.resolve(name).normalize();
            Files.createDirectories(file.getParent());
            return Files.writeString(file, text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Writes a plugin's folder, with more lines for its descriptor and with its script's own text from line 2. */
    Path scriptPlugin(String place, String version, String properties, String main) {
        String id = Path.of(place).getFileName().toString();
        write(place + "/plugin.properties", "plugin.id=" + id + "\nplugin.version=" + version + "\n" + properties);
        return script(place + "/main.js", main).getParent();
    }

    List<String> running() {
        return project.plugins().list().stream()
                .map(info -> info.id() + " " + info.version())
                .toList();
    }

    /** Opens a project with a goblin in its scene, and these rules from line 4 of its {@code main.js}. */
    void play(String rules) {
        script("main.js", GOBLIN + rules);
        project = Project.open(folder, options);
        project.runScene();
    }

    Update edit(String rules) {
        script("main.js", GOBLIN + rules);
        return project.reload();
    }

    Entity goblin() {
        return project.game().world().entity("goblin").orElseThrow();
    }

    double damageOf(String effect) {
        double before = goblin().get("Health");
        assertThat(Effects.of(goblin()).apply(effect).ok()).isTrue();
        return before - goblin().get("Health");
    }

    Update awaitUpdate() throws InterruptedException {
        for (Optional<Update> update = project.poll(); ; update = project.poll()) {
            if (update.isPresent()) {
                return update.get();
            }
            Thread.sleep(10);
        }
    }

    /** Polls for several times as long as a saved file takes to settle. */
    void assertNothingToReload() throws InterruptedException {
        for (int i = 0; i < 8; i++) {
            assertThat(project.poll()).isEmpty();
            Thread.sleep(FileWatch.INTERVAL.toMillis());
        }
    }

    static List<String> messages(List<CantripException> mistakes) {
        return mistakes.stream().map(CantripException::getMessage).toList();
    }
}
