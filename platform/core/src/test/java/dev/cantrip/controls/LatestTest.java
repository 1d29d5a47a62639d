package dev.cantrip.controls;

import static dev.cantrip.controls.Rig.context;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.input.InputAction;
import dev.cantrip.input.InputModifier;
import dev.cantrip.input.Mapping;
import dev.cantrip.world.Snapshot;
import dev.cantrip.world.Source;
import dev.cantrip.world.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class LatestTest {
    private static Rig walking() {
        return new Rig(
                InputAction.named("Move")
                        .type(InputAction.Type.AXIS2D)
                        .accumulateLatest()
                        .build(),
                context(
                        "Walk",
                        Mapping.of("D", "Move"),
                        Mapping.of("A", "Move").modifiers(InputModifier.negate()),
                        Mapping.of("E", "Move").modifiers(InputModifier.scale(2)),
                        Mapping.of("Gamepad_Left2D", "Move")));
    }

    private static Vec3 next(Rig rig) {
        rig.frame("Move");
        return rig.input.value("Move");
    }

    @Test
    void eachAxisFollowsItsOwnLatest() {
        Rig rig = walking();
        rig.input.axis("Gamepad_Left2D", 0, 0.5);
        next(rig);
        rig.input.press("D");
        assertThat(next(rig)).isEqualTo(new Vec3(1, 0.5, 0));
        rig.input.axis("Gamepad_Left2D", -0.25, 0.5);
        assertThat(next(rig)).isEqualTo(new Vec3(-0.25, 0.5, 0));
        rig.input.axis("Gamepad_Left2D", 0, 0.5);
        assertThat(next(rig)).isEqualTo(new Vec3(1, 0.5, 0));
    }

    @Test
    void aFlushForgetsTheOrder() {
        Rig rig = walking();
        rig.input.press("A");
        next(rig);
        rig.input.press("D");
        next(rig);
        rig.input.flush();
        rig.input.press("A");
        rig.input.press("D");
        assertThat(next(rig).x()).isEqualTo(-1);
    }

    @Test
    void theLastKeyDownWinsThroughRestoresAndReloads() {
        List<String> keys = List.of("D", "A", "E");
        List<Double> values = List.of(1.0, -1.0, 2.0);
        var seeded = new SplittableRandom(3);
        Rig steady = walking();
        Rig disturbed = walking();
        List<String> down = new ArrayList<>();
        for (int frame = 0; frame < 200; frame++) {
            for (String key : keys) {
                if (seeded.nextInt(3) > 0) {
                    continue;
                }
                if (down.remove(key)) {
                    steady.input.release(key);
                    disturbed.input.release(key);
                } else {
                    down.add(key);
                    steady.input.press(key);
                    disturbed.input.press(key);
                }
            }
            Snapshot before = disturbed.world.snapshot();
            next(disturbed);
            disturbed.world.restore(before);
            if (seeded.nextBoolean()) {
                disturbed.game.load(Source.named("other"));
            }
            double expected = down.isEmpty() ? 0 : values.get(keys.indexOf(down.get(down.size() - 1)));
            assertThat(List.of(next(steady).x(), next(disturbed).x())).containsOnly(expected);
            assertThat(disturbed.world.hash()).isEqualTo(steady.world.hash());
        }
    }
}
