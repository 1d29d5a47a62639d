package dev.cantrip.bullet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.cantrip.physics.Body;
import dev.cantrip.physics.BodyOptions;
import dev.cantrip.physics.BodyState;
import dev.cantrip.physics.Hand;
import dev.cantrip.physics.Motion;
import dev.cantrip.physics.Physics;
import dev.cantrip.physics.PhysicsEngine;
import dev.cantrip.physics.Pose;
import dev.cantrip.physics.Rotation;
import dev.cantrip.physics.Shape;
import dev.cantrip.world.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** No body passes through a wall. The property tests shut bodies in a cage, and look at it after every step. */
class ThinWallsTest extends Yard {
    private static final int SEEDS = 8 * Integer.getInteger("cantrip.fuzz", 1);

    /** One seed's cage and the bodies in it. */
    private static final class Cage extends Yard {
        final SplittableRandom random;
        final double wall;
        final double width;
        final List<Body> inside = new ArrayList<>();

        Cage(long seed) {
            random = new SplittableRandom(seed);
            wall = anyScale(0.001, 0.05);
            width = anyScale(0.6, 3);
            world.frames().setRate(120);
        }

        double anyScale(double least, double most) {
            return least * Math.pow(most / least, random.nextDouble());
        }

        Vec3 anyVector(double length) {
            Vec3 v = at(random.nextDouble(-1, 1), random.nextDouble(-1, 1), random.nextDouble(-1, 1));
            return v.times(length / v.length());
        }

        Vec3 anyVelocity() {
            return anyVector(anyScale(0.5, 999));
        }

        BodyOptions options(Motion motion) {
            Shape lid = Shape.box(width, wall, width).at(at(0, (width - wall) / 2, 0));
            return BodyOptions.of(new Shape.OpenBox(at(width, width, width), wall, Vec3.ZERO), lid)
                    .motion(motion)
                    .mass(anyScale(0.1, 100))
                    .bounce(random.nextDouble())
                    .rotation(anyVector(180));
        }

        /** Up to 10 cm across. Some are offset, and some have several parts, so that a blow sets them spinning. */
        BodyOptions anyItem() {
            double a = anyScale(0.001, 0.05);
            double b = anyScale(0.001, 0.05);
            Shape cube = Shape.box(a, a, a);
            BodyOptions options = switch (random.nextInt(7)) {
                case 0 -> BodyOptions.of(Shape.sphere(a));
                case 1 -> BodyOptions.of(cube);
                case 2 -> BodyOptions.of(Shape.box(a, b, 0.1));
                case 3 -> BodyOptions.of(Shape.capsule(a, a + b));
                case 4 -> BodyOptions.of(Shape.sphere(a).at(at(a / 2, 0, 0)));
                case 5 ->
                    BodyOptions.of(cube.at(at(0.025, 0, 0)), Shape.sphere(b).at(at(-0.025, 0, 0)));
                default -> BodyOptions.of(new Shape.OpenBox(at(0.05, 0.05, 0.05), Math.min(a, 0.01), Vec3.ZERO));
            };
            return options.mass(anyScale(0.001, 10))
                    .bounce(random.nextInt(3) / 2.0)
                    .rotation(anyVector(180));
        }

        Body fill(BodyOptions cage, boolean thrown) {
            Body body = item("cage", cage);
            for (int i = random.nextInt(3); i >= 0; i--) {
                BodyOptions item = anyItem().at(body.pose().toWorld(at(0.15 * (i - 1), 0, 0)));
                inside.add(item("item" + i, thrown ? item.velocity(anyVelocity()) : item));
            }
            return body;
        }

        void watch(Body cage, int steps) {
            for (int step = 0; step < steps; step++) {
                world.frames().run(1);
                for (Body item : inside) {
                    for (Shape part : item.options().parts()) {
                        Vec3 centre = cage.pose().toLocal(item.pose().toWorld(part.at()));
                        assertThat(centre.map(Math::abs).toList())
                                .as("%s after %s, in a cage of %s with walls of %s", part, world.time(), width, wall)
                                .allMatch(reach -> reach < width / 2);
                    }
                }
            }
        }
    }

    private static void forEverySeed(Consumer<Cage> scene) {
        List<String> escapes = new ArrayList<>();
        for (int seed = 0; seed < SEEDS; seed++) {
            var cage = new Cage(seed);
            try {
                scene.accept(cage);
            } catch (AssertionError e) {
                escapes.add("seed " + seed + ": "
                        + e.getMessage().lines().findFirst().orElseThrow());
            } finally {
                cage.close();
            }
        }
        assertThat(escapes).isEmpty();
    }

    @ParameterizedTest
    @EnumSource(names = {"STATIC", "DYNAMIC"})
    void thrownBodiesStayInTheirCage(Motion motion) {
        forEverySeed(cage -> cage.watch(cage.fill(cage.options(motion), true), 90));
    }

    @ParameterizedTest
    @EnumSource(names = {"KINEMATIC", "DYNAMIC"})
    void aCageThatJerksAboutTakesItsContentsAlong(Motion motion) {
        forEverySeed(cage -> {
            Body body = cage.fill(cage.options(motion), false);
            for (int jerk = 0; jerk < 4; jerk++) {
                body.setVelocity(cage.anyVelocity());
                cage.watch(body, 15);
            }
        });
    }

    @Test
    void aCageThrownAtAThinFloorStaysAboveItWithItsContents() {
        forEverySeed(cage -> {
            cage.item(
                    "floor",
                    BodyOptions.of(Shape.box(2000, 0.01, 2000)).at(0, -4, 0).motion(Motion.STATIC));
            Body body = cage.fill(cage.options(Motion.DYNAMIC), true);
            body.setVelocity(at(0, -cage.anyScale(5, 999), 0));
            cage.watch(body, 100);

            assertThat(body.position().y()).isGreaterThan(-4);
        });
    }

    @Test
    void aHandCannotPullABodyOutOrShakeOneOut() {
        forEverySeed(cage -> {
            boolean holdsCage = cage.random.nextBoolean();
            Body body = cage.fill(cage.options(holdsCage ? Motion.DYNAMIC : Motion.STATIC), false);
            Hand hand = Hand.of(cage.world.spawn("hero"));
            hand.grab((holdsCage ? body : cage.inside.get(0)).entity());
            hand.moveTo(cage.anyVector(10), cage.anyVector(180));
            cage.watch(body, 240);
        });
    }

    /** Its centre stays clear of the wall, so it is only the spin that carries its ends there. */
    @Test
    void theEndsOfASpinningBodyDoNotPassThroughAWall() {
        forEverySeed(cage -> {
            Shape end = Shape.sphere(cage.anyScale(0.002, 0.03));
            BodyOptions dumbbell = BodyOptions.of(end.at(at(0, 0, 0.25)), end.at(at(0, 0, -0.25)));
            Vec3 spin = at(cage.anyScale(5, 999), 0, 0);
            try (PhysicsEngine.Space space = new Bullet().open()) {
                space.add(
                        BodyOptions.of(Shape.box(1000, cage.wall, 1000)).motion(Motion.STATIC),
                        new BodyState(
                                new Pose(Vec3.ZERO, Rotation.NONE), Vec3.ZERO, Vec3.ZERO, BodyState.Sleep.ASLEEP, 0));
                PhysicsEngine.Solid solid = space.add(
                        dumbbell,
                        new BodyState(
                                new Pose(at(0, 0.1, 0), Rotation.NONE), Vec3.ZERO, spin, BodyState.Sleep.AWAKE, 0));
                for (int step = 0; step < 120; step++) {
                    space.step(1 / 120.0);
                    assertThat(dumbbell.parts())
                            .as("the ends, after step %s", step)
                            .allMatch(part ->
                                    solid.state().pose().toWorld(part.at()).y() > 0);
                }
            }
        });
    }

    /** A body that is put back in every step would hang where it is, and never sleep. */
    @Test
    @Tag("slow")
    void thrownBodiesComeToRestOnTheFloor() {
        forEverySeed(cage -> {
            Body body =
                    cage.fill(cage.options(Motion.STATIC).rotation(Vec3.ZERO).bounce(0), true);
            cage.world.advance(15);

            for (Body item : cage.inside) {
                assertThat(item.position().y() - body.position().y())
                        .as("the height of %s at %s", item.options().parts(), item.velocity())
                        .isBetween(-cage.width / 2, -cage.width / 2 + cage.wall + 0.15);
            }
        });
    }

    @ParameterizedTest
    @CsvSource({"0.03, 0.02", "0.005, 0.02", "0.1, 0.02", "0.03, 0.005"})
    void aMarbleComesToRestWhereItLandsInABin(double diameter, double wall) {
        item(
                "bin",
                BodyOptions.of(new Shape.OpenBox(at(0.6, 0.8, 0.6), wall, Vec3.ZERO))
                        .at(0, 0.4, 0)
                        .motion(Motion.STATIC));
        Body marble = item("marble", BodyOptions.of(Shape.sphere(diameter)).at(0, 1, 0));
        world.advance(4);

        assertThat(marble.position().y()).isCloseTo(wall + diameter / 2, within(1e-4));
        assertThat(Math.hypot(marble.position().x(), marble.position().z())).isLessThan(0.01);
        assertThat(marble.isAsleep()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 100, 10_000})
    void aWeightDoesNotPressAMarbleThroughAShelf(double mass) {
        item("shelf", BodyOptions.of(Shape.box(200, 0.005, 200)).motion(Motion.STATIC));
        Body marble = item(
                "marble", BodyOptions.of(Shape.sphere(0.02)).at(0, 0.0125, 0).mass(0.01));
        item("weight", BodyOptions.of(Shape.box(0.3, 0.3, 0.3)).at(0, 0.175, 0).mass(mass));
        world.advance(20);

        assertThat(marble.position().y()).isPositive();
    }

    /** Damping takes 5% a second, which is under 0.2% in these four steps. */
    @ParameterizedTest
    @ValueSource(doubles = {10, 100, 900})
    void aSweptBodyStillBouncesAndHandsOnItsMomentum(double speed) {
        Body plate =
                item("plate", BodyOptions.of(Shape.box(0.002, 1, 1)).mass(3).bounce(1));
        Body shot = item(
                "shot",
                BodyOptions.of(Shape.sphere(0.01)).at(-0.05, 0, 0).bounce(1).velocity(at(speed, 0, 0)));
        world.advance(4 / 120.0);

        assertThat(shot.velocity().x()).isCloseTo(-speed / 2, within(speed / 50));
        assertThat(plate.velocity().x()).isCloseTo(speed / 2, within(speed / 50));
    }

    @Test
    void aFastBodyThatHitsNothingIsNotHeldBack() {
        floor();
        item("post", BodyOptions.of(Shape.box(0.1, 2, 0.1)).at(20, 1, 0.101).motion(Motion.STATIC));
        Body puck = item(
                "puck",
                BodyOptions.of(Shape.box(0.1, 0.02, 0.1))
                        .at(0, 0.01, 0)
                        .friction(0)
                        .velocity(at(250, 0, 0)));
        world.advance(0.1);

        assertThat(puck.position().x()).isCloseTo(25, within(0.1));
    }

    @Test
    void theLargestBodyStillFalls() {
        Shape block = Shape.box(10_000, 10_000, 10_000);
        Vec3 corner = at(10_000, 10_000, 10_000);
        Body body = item(
                "moon",
                BodyOptions.of(block.at(corner), block.at(corner.times(-1))).rotation(at(45, 35, 30)));
        world.advance(1);

        assertThat(body.position().y()).isBetween(-5.0, -4.0);
    }

    @Test
    void aRayMeetsAFastKinematicBodyWhereItIs() {
        Body lift = item("lift", BodyOptions.of(CUBE).motion(Motion.KINEMATIC).velocity(at(120, 0, 0)));
        world.advance(0.5);

        assertThat(Physics.of(world)
                        .raycast(at(60, 1, 0), at(60, -1, 0))
                        .orElseThrow()
                        .entity())
                .isEqualTo(lift.entity());
    }

    @Test
    void aBodyRidesAFastPlatformWithoutSlipping() {
        Vec3 velocity = at(30, 20, 0);
        Body lift = item(
                "lift",
                BodyOptions.of(Shape.box(1, 0.02, 1)).motion(Motion.KINEMATIC).velocity(velocity));
        Body load = item("load", BodyOptions.of(CUBE).at(0, 0.07, 0).velocity(velocity));
        world.advance(1);

        assertThat(load.position().minus(lift.position()).minus(at(0, 0.07, 0)).length())
                .isLessThan(0.01);
    }
}
