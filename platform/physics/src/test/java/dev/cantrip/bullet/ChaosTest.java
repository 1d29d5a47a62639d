package dev.cantrip.bullet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cantrip.error.CantripException;
import dev.cantrip.physics.Body;
import dev.cantrip.physics.BodyOptions;
import dev.cantrip.physics.Container;
import dev.cantrip.physics.ContainerOptions;
import dev.cantrip.physics.ContentsEvent;
import dev.cantrip.physics.Hand;
import dev.cantrip.physics.Motion;
import dev.cantrip.physics.Physics;
import dev.cantrip.physics.Shape;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Trait;
import dev.cantrip.world.Vec3;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Seeded runs of random drops, teleports, impulses, tag changes, grabs and destruction, with extreme values among them. */
class ChaosTest extends Yard {
    private static final double SLACK = 0.02;
    private static final double[] INVALID = {Double.NaN, Double.POSITIVE_INFINITY, -1e30, 1e300};

    private final Map<Entity, Set<Entity>> tally = new HashMap<>();
    private final Map<Entity, Set<Entity>> lastFrame = new HashMap<>();
    private SplittableRandom random;
    private int members;

    static IntStream seeds() {
        return IntStream.range(0, 3 * Integer.getInteger("cantrip.fuzz", 1));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void eventsAddUpToContentsThatGeometryAgreesWith(int seed) {
        random = new SplittableRandom(seed);
        game.observe(ContentsEvent.class, event -> {
            Set<Entity> held = tally.computeIfAbsent(event.entity(), key -> new HashSet<>());
            assertThat(
                            event.change() == ContentsEvent.Change.ADDED
                                    ? held.add(event.item())
                                    : held.remove(event.item()))
                    .as("%s changes the tally", event)
                    .isTrue();
        });
        game.on(ContentsEvent.class, event -> {
            if (random.nextInt(25) == 0) {
                any().ifPresent(body -> body.entity().destroy());
            }
        });
        floor();
        bin("first", 0);
        item("seed", 0, 0.3, 0);
        for (int turn = 0; turn < 120; turn++) {
            act();
            checkTally();
            for (int frames = random.nextInt(1, 8); frames > 0; frames--) {
                lastFrame.clear();
                tally.forEach((container, items) -> lastFrame.put(container, Set.copyOf(items)));
                world.frames().run(1);
                checkTally();
                checkGeometry();
            }
        }
        assertThat(members).as("memberships seen").isPositive();
    }

    private void act() {
        switch (random.nextInt(14)) {
            case 0, 1, 2 -> world.spawn(Trait.tags(tag()), body());
            case 3 ->
                world.spawn(
                        Trait.tags(tag()),
                        (isRare() ? body() : binAt(0).at(place()).rotation(angles())).container(cavity()));
            case 4, 5 -> any().ifPresent(body -> body.teleport(place(), angles()));
            case 6 ->
                any().filter(body -> body.options().motion() == Motion.DYNAMIC).ifPresent(this::push);
            case 7 -> any().ifPresent(body -> body.entity().addTag(tag()));
            case 8 -> any().ifPresent(body -> body.entity().removeTag(tag()));
            case 9 -> any().ifPresent(holder -> carry(Hand.of(holder.entity())));
            case 10 -> any().ifPresent(body -> body.entity().destroy());
            case 11 ->
                any().flatMap(body -> Container.find(body.entity())).ifPresent(bin -> bin.setAccepts(tag(), tag()));
            case 12 -> any().ifPresent(this::misuse);
            default -> {
                String hash = world.hash();
                if (random.nextBoolean()) {
                    world.restore(world.snapshot());
                } else {
                    game.load(rules());
                }
                assertThat(world.hash()).isEqualTo(hash);
            }
        }
    }

    private void push(Body body) {
        Vec3 goal = isRare() ? vector(577) : vector(4);
        body.impulse(goal.minus(body.velocity()).times(body.options().mass()));
    }

    private void carry(Hand hand) {
        if (random.nextInt(4) == 0) {
            hand.release();
        }
        any().ifPresent(item -> hand.grab(item.entity()));
        if (random.nextBoolean()) {
            hand.moveTo(place());
        } else {
            hand.moveTo(place(), angles());
        }
    }

    private void misuse(Body body) {
        Vec3 bad = at(0, INVALID[random.nextInt(INVALID.length)], 0);
        String hash = world.hash();
        for (Runnable call : List.<Runnable>of(
                () -> body.teleport(bad),
                () -> body.impulse(bad),
                () -> Hand.of(body.entity()).moveTo(bad))) {
            assertThatThrownBy(call::run).isInstanceOf(CantripException.class);
        }
        assertThat(world.hash()).isEqualTo(hash);
    }

    private Optional<Body> any() {
        List<Body> bodies = Physics.of(world).bodies();
        return bodies.size() < 2 ? Optional.empty() : Optional.of(bodies.get(random.nextInt(1, bodies.size())));
    }

    private boolean isRare() {
        return random.nextInt(12) == 0;
    }

    private double extreme(double low, double high, double usual) {
        return isRare() ? (random.nextBoolean() ? low : high) : usual;
    }

    private String tag() {
        return List.of(SAMPLE, SAMPLE, WALL, CONTENT, "Junk").get(random.nextInt(5));
    }

    private Vec3 vector(double reach) {
        return Vec3.ZERO.map(zero -> random.nextDouble(-reach, reach));
    }

    private Vec3 place() {
        return isRare()
                ? vector(1).map(each -> extreme(-1e5, 1e5, each * 1e5))
                : vector(0.7).plus(at(0, 0.8, 0));
    }

    private Vec3 angles() {
        return vector(isRare() ? 1e300 : random.nextBoolean() ? 180 : 5);
    }

    private Shape shape() {
        double width = random.nextInt(40) == 0 ? 1e4 : extreme(0.001, 5, random.nextDouble(0.05, 0.3));
        return switch (random.nextInt(3)) {
            case 0 -> Shape.sphere(width);
            case 1 -> Shape.capsule(width, Math.min(1e4, width * random.nextDouble(1, 4)));
            default -> Shape.box(width, extreme(0.001, 5, 0.2), random.nextDouble(0.05, 0.4));
        };
    }

    private BodyOptions body() {
        List<Shape> shapes = random.nextInt(3) == 0
                ? List.of(shape().at(vector(0.2)), shape().at(vector(isRare() ? 1e4 : 0.2)))
                : List.of(shape());
        BodyOptions body = BodyOptions.of(shapes)
                .at(place())
                .rotation(angles())
                .mass(extreme(0.001, 1e6, 1))
                .friction(extreme(0, 10, 0.6))
                .bounce(extreme(0.5, 1, 0))
                .grabPoint(vector(isRare() ? 1e4 : 0.2))
                .velocity(vector(isRare() ? 577 : 1));
        return isRare() ? body.motion(Motion.KINEMATIC) : body;
    }

    private ContainerOptions cavity() {
        ContainerOptions options = ContainerOptions.volume(at(0.46, extreme(0.001, 1e4, 0.7), 0.46), vector(0.1))
                .accepts(CONTENT);
        options = isRare() ? options.channels(List.of("World", "PhysicsBody")) : options;
        return random.nextInt(4) == 0 ? options.test(ContainerOptions.Test.CENTER) : options;
    }

    private List<Container> containers() {
        return world.entities().stream()
                .flatMap(entity -> Container.find(entity).stream())
                .toList();
    }

    private void checkTally() {
        tally.forEach((container, items) ->
                assertThat(items).isEqualTo(Set.copyOf(Container.of(container).contents())));
        containers()
                .forEach(container -> assertThat(container.count())
                        .isEqualTo(
                                tally.getOrDefault(container.entity(), Set.of()).size()));
    }

    private void checkGeometry() {
        List<Container> containers = containers();
        for (Body body : Physics.of(world).bodies()) {
            assertThat(body.rotation().isFinite()
                            && body.velocity().length() <= 1000
                            && body.position().toList().stream().allMatch(each -> Math.abs(each) <= 1e5))
                    .as("%s is within the limits", body)
                    .isTrue();
            containers.forEach(container -> check(container, body));
        }
    }

    private void check(Container container, Body body) {
        Entity item = body.entity();
        boolean eligible = !item.equals(container.entity())
                && container.options().channels().contains(body.options().channel())
                && container.options().accepted().stream().anyMatch(tag -> item.has(tag.name()));
        boolean member = container.contents().contains(item);
        double rim = lastFrame.getOrDefault(container.entity(), Set.of()).contains(item) ? SLACK : 0;
        // Bullet works in floats, so its error grows with the shapes.
        double error = 0.001
                + 2e-5
                        * (body.bounds().size().length()
                                + container.options().volume().size().length());
        boolean agrees = member
                ? eligible && Geometry.inside(container, body, rim + error)
                : !(eligible && Geometry.inside(container, body, rim - error));
        members += member ? 1 : 0;
        if (!agrees) {
            throw new AssertionError(container.explain(item).render() + "\n"
                    + body.options().shapes() + " in " + container.options().volume());
        }
    }
}
