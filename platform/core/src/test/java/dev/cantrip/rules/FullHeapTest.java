package dev.cantrip.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.effect.Effect;
import dev.cantrip.effect.Effects;
import dev.cantrip.effect.Modifier;
import dev.cantrip.error.CantripException;
import dev.cantrip.world.AttributeEvent;
import dev.cantrip.world.AttributeSet;
import dev.cantrip.world.Game;
import dev.cantrip.world.World;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Spawns without end, in a JVM with a small heap. */
@Tag("slow")
class FullHeapTest {
    @ParameterizedTest
    @ValueSource(strings = {"Serial", "Parallel", "G1"})
    void loopsAndAnAdvanceEndWithASentenceAndLeaveRoomToReset(String collector, @TempDir Path folder) throws Exception {
        Path log = folder.resolve("log");
        Process other = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx48m",
                        "-XX:+Use" + collector + "GC",
                        "-cp",
                        System.getProperty("java.class.path"),
                        FullHeapTest.class.getName())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        try {
            assertThat(other.waitFor(5, TimeUnit.MINUTES)).isTrue();
            assertThat(Files.readAllLines(log))
                    .hasSize(3)
                    .allMatch(line ->
                            line.matches("The memory is nearly full, with \\d\\d+,\\d{3} entities\\..*-Xmx2g\\."));
        } finally {
            other.destroyForcibly();
        }
    }

    public static void main(String[] arguments) {
        AttributeSet vitals = AttributeSet.named("Vitals").with("Health", 100).build();
        Effect tick = Effect.named("Tick")
                .untilRemoved()
                .period(1)
                .modifiers(Modifier.add(vitals.attribute("Health"), 1))
                .build();
        Effect buff = Effect.named("Buff")
                .duration(10)
                .modifiers(Modifier.add(vitals.attribute("Health"), 1))
                .build();
        try (Game game = Game.with(vitals, tick, buff)) {
            World world = game.world();
            printFailure(() -> {
                while (true) {
                    world.spawn(vitals);
                }
            });
            world.reset();

            printFailure(() -> {
                while (true) {
                    Effects.of(world.spawn(vitals)).apply(buff);
                }
            });
            world.reset();

            Effects.of(world.spawn(vitals)).apply(tick);
            game.on(AttributeEvent.class, event -> world.spawn(vitals));
            printFailure(() -> world.advance(1e9));
        }
    }

    private static void printFailure(Runnable runaway) {
        try {
            runaway.run();
        } catch (CantripException full) {
            System.out.println(full.sentence());
        }
    }
}
