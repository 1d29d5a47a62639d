package dev.cantrip.repl.prompt.view;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.feature.prompt.Style;
import dev.cantrip.feature.prompt.Text;
import dev.cantrip.physics.BodyOptions;
import dev.cantrip.physics.Bounds;
import dev.cantrip.physics.ContainerOptions;
import dev.cantrip.physics.Motion;
import dev.cantrip.physics.Pose;
import dev.cantrip.physics.Rotation;
import dev.cantrip.physics.Shape;
import dev.cantrip.world.Game;
import dev.cantrip.world.Source;
import dev.cantrip.world.Trait;
import dev.cantrip.world.Vec3;
import dev.cantrip.world.World;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class BodyPictureTest {
    private final Game game = Game.with(Source.named("tags").tags("Coin"));
    private final World world = game.world();

    @AfterEach
    void close() {
        game.close();
    }

    private static List<String> plain(List<Text> lines) {
        return lines.stream().map(Text::toString).toList();
    }

    private List<String> draw(boolean fromAbove) {
        return plain(new BodyPicture(world, fromAbove).draw(80, 22));
    }

    private void yard() {
        world.spawn("floor", BodyOptions.of(Shape.box(60, 1, 60)).at(0, -0.5, 0).motion(Motion.STATIC));
        world.spawn("in", Trait.tags("Coin"), BodyOptions.of(Shape.sphere(0.2)).at(0, 0.5, 0));
        world.spawn("out", Trait.tags("Coin"), BodyOptions.of(Shape.sphere(0.2)).at(2, 1.5, 1));
        world.spawn(
                "bin",
                BodyOptions.of(Shape.openBox(1, 1, 1))
                        .at(0, 0.5, 0)
                        .container(ContainerOptions.volume(0.9, 0.9, 0.9).accepts("Coin")));
    }

    private static int rowOf(List<String> lines, String pattern) {
        return IntStream.range(0, lines.size())
                .filter(row -> lines.get(row).matches(pattern))
                .findFirst()
                .orElseThrow();
    }

    @Test
    void aSilhouetteCoversTheCellsWhoseCentresItHolds() {
        var canvas = new Canvas(
                new Bounds(new Vec3(-4, -4, 0), new Vec3(4, 4, 0)), new Vec3(1, 0, 0), new Vec3(0, -1, 0), 8, 4);
        var ink = new Canvas.Ink('#', Style.PLAIN);
        // A diamond whose corners are 3.96 m out. Rows are centred on y = ±1 and ±3, and columns on x = ±0.5, ±1.5…
        canvas.fill(Shape.box(5.6, 5.6, 1), new Pose(Vec3.ZERO, Rotation.degrees(new Vec3(0, 0, 45))), ink);

        assertThat(plain(canvas.lines())).containsExactly("   ##", " ######", " ######", "   ##");
    }

    @Test
    void fromTheSideAMemberIsACapitalBetweenTheWalls() {
        yard();
        List<String> lines = draw(false);

        assertThat(List.of(rowOf(lines, " +b+"), rowOf(lines, " *█+·+A+·+█+"), rowOf(lines, "░+")))
                .isSorted();
        assertThat(lines).contains("A in  b out  c bin (1)");
    }

    @Test
    void fromAboveTheFloorIsLeftOutAndZRunsDown() {
        yard();
        List<String> lines = draw(true);

        assertThat(rowOf(lines, " *█+·+A+·+█+")).isLessThan(rowOf(lines, " +b+"));
        assertThat(lines).noneMatch(line -> line.contains("░"));
    }

    @Test
    void aCrowdSpreadOverTheWholeWorldStillFits() {
        for (int i = -100; i <= 100; i++) {
            world.spawn(BodyOptions.of(Shape.capsule(0.001, 1e4))
                    .at(1000 * i, i * i, 0)
                    .rotation(new Vec3(i, 0, i)));
        }

        assertThat(new BodyPicture(world, false).draw(40, 12))
                .hasSizeBetween(3, 12)
                .allMatch(line -> line.width() <= 40);
    }
}
