package dev.cantrip.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cantrip.world.Game;
import dev.cantrip.world.Source;
import dev.cantrip.world.Trait;
import dev.cantrip.world.Vec3;
import dev.cantrip.world.World;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The core with no Bullet on the class path. */
class OwnEngineTest {
    private static final BodyOptions BALL = BodyOptions.of(Shape.sphere(0.2));

    private final Game game = Game.with(Source.named("tags").tags("Coin"));
    private final World world = game.world();
    private final Drift engine = new Drift();

    /** Bodies glide through one another at their velocities. It counts what it is asked. */
    private static final class Drift implements PhysicsEngine, PhysicsEngine.Space {
        final List<Drifter> solids = new ArrayList<>();
        int steps;
        int rimTests;
        int open;

        @Override
        public Space open() {
            open++;
            return this;
        }

        @Override
        public Solid add(BodyOptions options, BodyState state) {
            var solid = new Drifter(state, solids);
            solids.add(solid);
            return solid;
        }

        @Override
        public void step(double seconds) {
            steps++;
            solids.forEach(solid -> solid.pose =
                    new Pose(solid.pose.position().plus(solid.velocity.times(seconds)), solid.pose.rotation()));
        }

        @Override
        public List<Crossing> raycast(Vec3 from, Vec3 to) {
            return List.of();
        }

        @Override
        public boolean overlaps(Shape part, Pose pose, Vec3 size) {
            rimTests++;
            return true;
        }

        @Override
        public void close() {
            open--;
            solids.clear();
        }
    }

    private static final class Drifter implements PhysicsEngine.Solid {
        final List<Drifter> all;
        Pose pose;
        Vec3 velocity;

        Drifter(BodyState state, List<Drifter> all) {
            this.all = all;
            pose = state.pose();
            velocity = state.velocity();
        }

        @Override
        public BodyState state() {
            return new BodyState(
                    pose, velocity, Vec3.ZERO, isAsleep() ? BodyState.Sleep.ASLEEP : BodyState.Sleep.AWAKE, 0);
        }

        @Override
        public boolean isAsleep() {
            return velocity.isZero();
        }

        @Override
        public void setVelocity(Vec3 next, Vec3 spin) {
            velocity = next;
        }

        @Override
        public Vec3 inverseInertia() {
            return Vec3.ZERO;
        }

        @Override
        public void ignore(PhysicsEngine.Solid other) {}

        @Override
        public void remove() {
            all.remove(this);
        }
    }

    private Container box() {
        Physics.of(world).use(engine);
        return Container.of(world.spawn(BALL.motion(Motion.STATIC)
                .container(ContainerOptions.volume(1, 1, 1).accepts("Coin"))));
    }

    @Test
    void withNoEngineOnlyABodyFails() {
        assertThatThrownBy(() -> world.spawn("ball", BALL))
                .hasMessageContaining("put cantrip-physics on the class path");

        assertThat(world.entities()).isEmpty();
        assertThat(Physics.of(world).raycast(Vec3.ZERO, new Vec3(1, 0, 0))).isEmpty();
        assertThat(Hand.of(world.spawn("hero")).holding()).isEmpty();
    }

    @Test
    void membershipNeedsOnlyTheEnginesPoses() {
        box();
        List<Double> times = new ArrayList<>();
        game.on(ContentsEvent.class, event -> times.add(world.time()));
        world.spawn(Trait.tags("Coin"), BALL.at(-1.605, 0, 0).velocity(new Vec3(1, 0, 0)));
        world.advance(3);

        // It touches at x = −0.6, and is 2 cm clear at x = 0.62.
        assertThat(times).containsExactly(61 / 60.0, 134 / 60.0);
        assertThat(engine.rimTests).isZero();
    }

    @Test
    void theEngineIsAskedOnlyNearTheRimAndNeverAtRest() {
        Container box = box();
        BodyOptions cube = BodyOptions.of(Shape.box(0.2, 0.2, 0.2));
        List.of(0.3, 0.65, 0.7)
                .forEach(x -> world.spawn(Trait.tags("Coin"), cube.at(x, 0, 0).rotation(new Vec3(0, 45, 35))));
        world.advance(3600);

        assertThat(box.count()).isEqualTo(2);
        assertThat(engine.rimTests).isOne();
        assertThat(engine.steps).isEqualTo(2);
    }

    @Test
    void anEngineThatGoesWrongCannotPutNanOrTooMuchSpeedInTheWorld() {
        Physics.of(world).use(engine);
        Body ball = Body.of(world.spawn(BALL.at(1, 2, 3)));
        engine.solids.get(0).velocity = new Vec3(Double.NaN, 0, 0);
        world.frames().run(1);
        assertThat(ball.position()).isEqualTo(new Vec3(1, 2, 3));

        engine.solids.get(0).velocity = new Vec3(5000, 0, 0);
        world.frames().run(1);
        assertThat(ball.velocity().x()).isBetween(990.0, 1000.0);
    }

    @Test
    void everySpaceIsClosed() {
        box();
        assertThatThrownBy(() -> Physics.of(world).use(new Drift())).hasMessageContaining("while the world has bodies");
        world.restore(world.snapshot());
        assertThat(engine.open).isOne();

        game.close();

        assertThat(engine.open).isZero();
    }
}
