package dev.cantrip.bullet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.cantrip.physics.Body;
import dev.cantrip.physics.BodyOptions;
import dev.cantrip.physics.Container;
import dev.cantrip.physics.Motion;
import dev.cantrip.physics.Physics;
import dev.cantrip.physics.RayHit;
import dev.cantrip.physics.Shape;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Vec3;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BodiesTest extends Yard {
    /** Damping takes 5% of the velocity a second, so v = g / k × (1 − e^(−kt)) with k = −ln 0.95. */
    @ParameterizedTest
    @ValueSource(doubles = {1, 30, 60, 144})
    void aBodyFallsAlikeAtAnyFrameRate(double rate) {
        world.frames().setRate(rate);
        Body stone = item("stone", 0, 0, 0);
        world.advance(2);

        double k = -Math.log(0.95);
        double speed = 9.81 / k * (1 - Math.exp(-2 * k));
        assertThat(stone.velocity().y()).isCloseTo(-speed, within(0.02));
        assertThat(stone.position().y()).isCloseTo(-(9.81 * 2 - speed) / k, within(0.1));
    }

    @Test
    void aRotationTurnsAboutTheWorldsXThenYThenZ() {
        // X takes the body's up to +Z, and Y takes that on to +X. In the other order it would end at +Z.
        Body body = item("mace", BodyOptions.of(CUBE.at(at(0, 2, 0))).rotation(at(90, 90, 0)));

        assertThat(Physics.of(world).raycast(at(2, 1, 0), at(2, -1, 0))).isPresent();
        assertThat(body.position()).isEqualTo(Vec3.ZERO);
        body.teleport(Vec3.ZERO, at(10, -20, 130));
        assertThat(body.rotation().minus(at(10, -20, 130)).length()).isLessThan(1e-9);
    }

    @Test
    void aSmallItemThrownInAt30MetresASecondStaysIn() {
        floor();
        for (int i = 0; i < 12; i++) {
            Container bin = bin("bin" + i, i);
            Shape shape = i % 2 == 0 ? Shape.sphere(0.06) : Shape.box(0.06, 0.06, 0.06);
            Body item = item(
                    "item" + i,
                    BodyOptions.of(shape).at(i, 2 + i * 0.021, 0).mass(0.3).velocity(at(0, -30, 0)));
            world.advance(1);

            assertThat(bin.contents()).containsExactly(item.entity());
            assertThat(item.position().y()).isGreaterThan(0.05);
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void whatRestsOnABodyFallsWhenItGoes(boolean destroyed) {
        floor();
        Body shelf =
                item("shelf", BodyOptions.of(Shape.box(1, 0.1, 1)).at(0, 1, 0).motion(Motion.STATIC));
        Body lower = item("lower", 0, 1.11, 0);
        Body upper = item("upper", 0, 1.23, 0);
        world.advance(4);
        assertThat(upper.isAsleep()).isTrue();

        if (destroyed) {
            shelf.entity().destroy();
        } else {
            shelf.teleport(at(5, 1, 0));
        }
        world.advance(2);

        assertThat(List.of(lower, upper)).allMatch(body -> body.position().y() < 0.2);
    }

    @Test
    void aKinematicBodyCarriesWhatIsOnItAndThenLetsItSleep() {
        Body lift = item("lift", BodyOptions.of(Shape.box(2, 0.2, 2)).motion(Motion.KINEMATIC));
        Body load = item("load", 0, 0.16, 0);
        world.advance(3);
        assertThat(load.isAsleep()).isTrue();

        lift.setVelocity(at(0.5, 0.1, 0));
        world.advance(4);
        lift.setVelocity(Vec3.ZERO);
        world.advance(3);

        assertThat(lift.position().minus(at(2, 0.4, 0)).length()).isLessThan(1e-6);
        assertThat(load.position().minus(at(2, 0.56, 0)).length()).isLessThan(0.05);
        assertThat(load.isAsleep()).isTrue();
    }

    @Test
    void aBodyThatFallsOutOfTheWorldStopsAndCostsNothing() {
        Body stone = item("stone", 0, -99_900, 0);
        world.advance(10);

        assertThat(stone.position()).isEqualTo(at(0, -100_000, 0));
        assertThat(stone.velocity()).isEqualTo(Vec3.ZERO);
        assertThat(stone.isLost()).isTrue();
        assertThat(world.scheduler().isIdle()).isTrue();

        stone.teleport(Vec3.ZERO);
        world.advance(1);
        assertThat(stone.position().y()).isBetween(-5.0, -4.0);
    }

    @Test
    void aRaySeesATeleportAtOnceAndOnlyTheChannelsAskedFor() {
        Entity floor = floor();
        Body stone = item("stone", 5, 1, 0);
        stone.teleport(at(0, 1, 0));
        Physics physics = Physics.of(world);

        assertThat(physics.raycast(at(0, 2, 0), at(0, -2, 0)))
                .map(RayHit::entity)
                .contains(stone.entity());
        assertThat(physics.raycast(at(0, 2, 0), at(0, -2, 0), List.of("World")))
                .map(RayHit::entity)
                .contains(floor);
        assertThat(physics.raycast(at(5, 2, 0), at(5, 0.5, 0))).isEmpty();
        assertThat(physics.raycast(at(0, 1, 0), at(0, 1, 0))).isEmpty();
    }

    @Test
    void anotherThreadIsRefusedBeforeItCanCrashTheProcess() {
        item("stone", 0, 0, 0);

        assertThatThrownBy(
                        () -> CompletableFuture.runAsync(() -> world.advance(1)).join())
                .hasMessageContaining("must stay on one thread");
    }
}
