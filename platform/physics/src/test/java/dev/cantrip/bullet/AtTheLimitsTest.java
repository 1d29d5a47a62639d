package dev.cantrip.bullet;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.data.Saves;
import dev.cantrip.data.UnrealFile;
import dev.cantrip.effect.Effect;
import dev.cantrip.effect.Effects;
import dev.cantrip.effect.Modifier;
import dev.cantrip.physics.Body;
import dev.cantrip.physics.BodyOptions;
import dev.cantrip.physics.Shape;
import dev.cantrip.world.AttributeSet;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Game;
import dev.cantrip.world.World;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Fills each large limit to the brim, in a JVM whose memory is capped, and then goes one past it. */
@Tag("slow")
class AtTheLimitsTest {
    private static final AttributeSet VITALS =
            AttributeSet.named("Vitals").with("Health", 100).with("Armor", 0).build();
    private static final Attribute ARMOR = VITALS.attribute("Armor");

    @ParameterizedTest
    @CsvSource({"entities, 2048", "effects, 64", "bodies, 512", "table, 1024"})
    void theLimitFitsInThatManyMegabytes(String limit, int megabytes, @TempDir Path folder) throws Exception {
        Path log = folder.resolve("log");
        Process other = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx" + megabytes + "m",
                        "-XX:+UseSerialGC",
                        "-cp",
                        System.getProperty("java.class.path"),
                        AtTheLimitsTest.class.getName(),
                        limit,
                        folder.resolve("file").toString())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        try {
            assertThat(other.waitFor(10, TimeUnit.MINUTES)).isTrue();
            assertThat(other.exitValue()).as(Files.readString(log)).isZero();
        } finally {
            other.destroyForcibly();
        }
    }

    public static void main(String[] arguments) throws IOException {
        Path file = Path.of(arguments[1]);
        switch (arguments[0]) {
            case "entities" -> entities(file);
            case "effects" -> effects();
            case "bodies" -> bodies();
            default -> table(file);
        }
    }

    private static void entities(Path save) {
        try (Game game = Game.with(VITALS)) {
            World world = game.world();
            for (int i = 0; i < 1_000_000; i++) {
                world.spawn(VITALS);
            }
            assertThatThrownBy(world::spawn).hasMessageContaining("limit of 1000000");
            Saves.write(world, save);
            world.reset();
            Saves.read(world, save);
            assertThat(world.entityCount()).isEqualTo(1_000_000);
        }
    }

    private static void effects() {
        Effect plate = Effect.named("Plate")
                .duration(1)
                .modifiers(Modifier.add(ARMOR, 1))
                .build();
        try (Game game = Game.with(VITALS, plate)) {
            Entity knight = game.world().spawn(VITALS);
            for (int i = 0; i < 10_000; i++) {
                Effects.of(knight).apply(plate);
            }
            assertThatThrownBy(() -> Effects.of(knight).apply(plate)).hasMessageContaining("limit of 10000");
            assertThat(knight.get(ARMOR)).isEqualTo(10_000);
            game.world().advance(1);
            assertThat(knight.get(ARMOR)).isZero();
        }
    }

    private static void bodies() {
        try (Game game = Game.with(VITALS)) {
            World world = game.world();
            BodyOptions ball = BodyOptions.of(Shape.sphere(0.5));
            Body first = Body.of(world.spawn(ball));
            for (int i = 1; i < 100_000; i++) {
                int row = i / 300;
                world.spawn(ball.at(i % 300, 0, row));
            }
            assertThatThrownBy(() -> world.spawn(ball)).hasMessageContaining("limit of 100000");
            world.advance(0.05);
            assertThat(first.position().y()).isNegative();
        }
    }

    private static void table(Path file) throws IOException {
        String header = "---,Health,Armor,Flies,Cry\n";
        String cells = ",250.000000,12.500000,True,\"A long shriek that fills the cave\"\n";
        long rows = (UnrealFile.LARGEST - header.length()) / (7 + cells.length());
        try (Writer out = Files.newBufferedWriter(file, UTF_8)) {
            out.write(header);
            for (int row = 0; row < rows; row++) {
                out.write((1_000_000 + row) + cells);
            }
        }
        Files.writeString(file, "\n".repeat((int) (UnrealFile.LARGEST - Files.size(file))), StandardOpenOption.APPEND);
        assertThat(UnrealFile.read(file).table().size()).isEqualTo(rows);
        Files.writeString(file, "\n", StandardOpenOption.APPEND);
        assertThatThrownBy(() -> UnrealFile.read(file)).hasMessageContaining("limit of 64 MB");
    }
}
