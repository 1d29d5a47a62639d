package dev.cantrip.script;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.cantrip.error.CantripException;
import dev.cantrip.script.module.PluginRequirement;
import dev.cantrip.script.prompt.Session;
import dev.cantrip.world.Game;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A game and a folder of scripts, put together as the runtime does it. */
final class Workshop implements AutoCloseable {
    /** What 'cantrip' exports. */
    static final List<String> EXPORTS = List.of("""
            tags attributeSet curve calculation execution guard effect ability spawn world explain on requirePlugin test
            promptScope expect machine inputAction inputContext addPlayer importTags importCurves importAttributes importTable
            scenario simulate renamed retired odds patch around rulesVersion exportEntity importEntity relevance
            it describe beforeEach afterEach
            """.split("\\s"));

    static final String IMPORTS = "import { " + String.join(", ", EXPORTS) + " } from 'cantrip';\n";

    static final Path MAIN = Path.of("main.js");

    final Path folder;
    final Game game = Game.with();
    final List<String> printed = new ArrayList<>();
    final List<PluginRequirement> required = new ArrayList<>();
    final ScriptEngine engine;

    Workshop(Path folder) {
        this(folder, ScriptLimits.defaults());
    }

    Workshop(Path folder, ScriptLimits limits) {
        this.folder = folder;
        game.trace().enable(true);
        engine = ScriptEngine.create(new ScriptOptions(
                (level, text) -> printed.add(level == ScriptConsole.Level.LOG ? text : level + " " + text), limits));
    }

    static Path resource(String name) {
        try {
            return Path.of(Workshop.class.getResource("/" + name).toURI());
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }

    Path write(String name, String text) {
        return write(name, text.getBytes(StandardCharsets.UTF_8));
    }

    Path write(String name, byte[] bytes) {
        try {
            Files.createDirectories(folder.resolve(name).getParent());
            return Files.write(folder.resolve(name), bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Runs the top levels, and leaves the game alone. */
    Scripts read(String... modules) {
        return engine.load(game, folder, Stream.of(modules).map(Path::of).toList());
    }

    /** Loads modules into the game, or throws their mistakes. */
    Scripts load(String... modules) {
        Scripts scripts = read(modules);
        if (!scripts.mistakes().isEmpty()) {
            throw CantripException.of(scripts.mistakes());
        }
        try {
            game.load(scripts.source());
        } catch (CantripException e) {
            throw scripts.pinpoint(e);
        }
        return scripts;
    }

    /** Loads this as main.js, and runs its scene and its tests. */
    void run(String main) {
        write("main.js", main);
        Scripts scripts = load("main.js");
        scripts.runScene(MAIN);
        scripts.tests().forEach(ScriptTest::run);
    }

    /** What a user is shown when this is run as main.js. */
    String failureOf(String main) {
        CantripException failure = catchThrowableOfType(CantripException.class, () -> run(main));
        assertThat(failure).as("the failure of %s", main).isNotNull();
        assertThat(failure.report()).doesNotContain("Exception", "com.oracle", "dev.cantrip", "cantrip:");
        return failure.report();
    }

    Session session() {
        return engine.session(game, folder, required::add);
    }

    /** A session on a small world, with the names that the typings' examples use. */
    Session arena() {
        write("data/Tags.ini", "GameplayTagList=(Tag=\"State.Frozen\")");
        write("data/Curves.csv", "---,1\nZap.Damage,5");
        write("data/Attributes.csv", "---,BaseValue\nStats.Health,80");
        write("data/Monsters.csv", "---,Health\ntroll,300");
        run(IMPORTS + """
                tags('State.Burning');
                const Stats = attributeSet('Stats', { Health: 100, Attack: 45, Armor: 25 });
                effect('Fireball', { modifiers: [{ attribute: 'Health', subtract: 30 }] });
                effect('Burn', {
                  duration: 4, period: 1, grants: ['State.Burning'], modifiers: [{ attribute: 'Health', subtract: 3 }],
                });
                export default () => { spawn('hero', { sets: [Stats] }); spawn('goblin', { sets: [Stats] }); };
                """);
        return session();
    }

    @Override
    public void close() {
        engine.close();
    }
}
