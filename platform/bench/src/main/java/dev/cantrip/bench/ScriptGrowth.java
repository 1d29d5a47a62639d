package dev.cantrip.bench;

import dev.cantrip.effect.Effects;
import dev.cantrip.script.ScriptEngine;
import dev.cantrip.script.Scripts;
import dev.cantrip.script.prompt.Session;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Game;
import dev.cantrip.world.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** Jobs in JavaScript that are run at two sizes, to show how their time grows. Each checks its own result. */
@State(Scope.Thread)
public class ScriptGrowth {
    @Param("1000")
    public int size;

    private final ScriptEngine engine = ScriptEngine.create();

    /** Loads a script that defines that many effects, each with a calculation of its own, and applies each. */
    @Benchmark
    public void scriptDefinitions() throws IOException {
        Path file = Files.createTempFile("cantrip-bench", ".js");
        Files.write(
                file,
                IntStream.rangeClosed(0, size)
                        .mapToObj(i -> i == 0 ? "import { effect } from 'cantrip';" : definition(i))
                        .toList());
        try (Game game = game();
                Scripts scripts = engine.load(game, Objects.requireNonNull(file.getParent()), List.of(file))) {
            game.load(scripts.source());
            Entity hero = game.world().spawn(Workload.STATS);
            IntStream.rangeClosed(1, size).forEach(i -> Effects.of(hero).apply("Strike" + i));
            Workload.expect("The Health lost", size, Workload.FULL_HEALTH - hero.get(Workload.HEALTH));
        } finally {
            Files.delete(file);
        }
    }

    /** Types that many lines into one session, which in turn define an effect, declare a variable and apply it. */
    @Benchmark
    public void promptLines() {
        try (Game game = game();
                Session session = engine.session(game, Path.of("."), plugin -> {})) {
            Entity hero = game.world().spawn("hero", Workload.STATS);
            int rounds = size / 4;
            for (int i = 0; i < rounds; i++) {
                session.eval(definition(i));
                session.eval("var strike" + i + " = Strike" + i);
                session.eval("let target" + i + " = hero");
                session.eval("target" + i + ".apply(strike" + i + ")");
            }
            Workload.expect("The Health lost", rounds, Workload.FULL_HEALTH - hero.get(Workload.HEALTH));
        }
    }

    @TearDown
    public void close() {
        engine.close();
    }

    private static Game game() {
        return Game.with(Source.named("stats").add(Workload.STATS));
    }

    private static String definition(int number) {
        return "effect('Strike" + number
                + "', { modifiers: [{ attribute: 'Health', subtract: ({ target }) => target.Armor / 25 }] });";
    }
}
