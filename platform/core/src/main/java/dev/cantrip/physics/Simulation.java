package dev.cantrip.physics;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Numbers;
import dev.cantrip.world.Vec3;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A world's bodies, and the engine that moves them. Each body keeps a copy of its state, refreshed after every frame in
 * which it is awake, so reading and saving never ask the engine, and a new space can be built from the copies alone.
 */
final class Simulation {
    private static final double STEPS_A_SECOND = 120;
    /** Bodies this close may be resting on each other. */
    private static final double TOUCHING = 0.05;

    final Set<Hand> hands = new LinkedHashSet<>();
    private final Set<Body> bodies = new LinkedHashSet<>();
    private final IdentityHashMap<PhysicsEngine.Solid, Body> owners = new IdentityHashMap<>();
    private final Set<Body> movable = new LinkedHashSet<>();
    private final Grid<Body> grid = new Grid<>();
    private final ContentsTracker tracker;
    private @Nullable PhysicsEngine engine;
    private PhysicsEngine.@Nullable Space space;
    private int mostBodies = 100_000;
    private int awake;

    Simulation(ContentsTracker tracker) {
        this.tracker = tracker;
    }

    void use(PhysicsEngine chosen) {
        if (!bodies.isEmpty()) {
            throw new CantripException("The physics engine cannot be changed while the world has bodies.");
        }
        close();
        engine = chosen;
    }

    void limit(int most) {
        mostBodies = Numbers.atLeastOne("The limit on bodies", most);
    }

    /** Opens it on first use, which is where an engine that cannot run says so. */
    PhysicsEngine.Space space() {
        if (space == null) {
            if (engine == null) {
                engine = ServiceLoader.load(PhysicsEngine.class, PhysicsEngine.class.getClassLoader())
                        .findFirst()
                        .orElseThrow(
                                () -> new CantripException(
                                        "A body needs a physics engine: put cantrip-physics on the class path, or give Physics.use() your own."));
            }
            space = engine.open();
        }
        return space;
    }

    /** Throws unless one more body can be added. */
    void checkRoom() {
        checkRoom(bodies.size());
    }

    void checkRoom(int taken) {
        if (taken >= mostBodies) {
            throw new CantripException("The world is at its limit of " + mostBodies + " bodies.");
        }
        space();
    }

    Collection<Body> bodies() {
        return bodies;
    }

    boolean isMoving() {
        return awake > 0;
    }

    void near(Bounds bounds, Consumer<Body> visitor) {
        grid.near(bounds, visitor);
    }

    void add(Body body) {
        list(body);
        BodyPositions.moved(body);
        embody(body);
        if (!body.isDynamic()) {
            wakeAround(body);
        }
    }

    private void list(Body body) {
        bodies.add(body);
        awake += body.isAsleep() ? 0 : 1;
        body.bounds = bounds(body);
        body.place = grid.add(body, body.bounds);
        tracker.changed(body);
    }

    /** With its centre of mass, which may lie outside its shapes and is what some containers go by. */
    static Bounds bounds(Body body) {
        return body.ownBounds.placed(body.pose()).union(new Bounds(body.position(), body.position()));
    }

    void remove(Body body) {
        disembody(body);
        bodies.remove(body);
        BodyPositions.moved(body);
        awake -= body.isAsleep() ? 0 : 1;
        Objects.requireNonNull(body.place).remove();
        body.place = null;
        wakeAround(body);
    }

    /** Takes the body out of the engine and puts it back in that state, so that no stale contact goes with it. */
    void put(Body body, BodyState state) {
        disembody(body);
        wakeAround(body);
        body.lost = false;
        record(body, state);
        embody(body);
        wakeAround(body);
    }

    void setVelocity(Body body, Vec3 velocity) {
        BodyState next = BodyState.placed(body.options.motion(), body.pose(), velocity, body.state.spin());
        if (body.isDynamic() && body.solid != null) {
            body.solid.setVelocity(velocity, next.spin());
            record(body, next);
        } else if (body.lost || !velocity.equals(body.velocity())) {
            put(body, next);
        }
    }

    /** An engine leaves a sleeping body hanging in the air when its support goes. */
    private void wakeAround(Body body) {
        List<Body> around = new ArrayList<>();
        grid.near(body.bounds.grown(TOUCHING), around::add);
        for (Body other : around) {
            if (other.isDynamic() && other.solid != null && !other.equals(body)) {
                setVelocity(other, other.velocity());
            }
        }
    }

    private void record(Body body, BodyState state) {
        boolean moved = !state.pose().equals(body.pose());
        awake += (state.isAsleep() ? 0 : 1) - (body.isAsleep() ? 0 : 1);
        body.state = state;
        EntityPhysics.changed(body.entity);
        if (moved) {
            body.bounds = bounds(body);
            Objects.requireNonNull(body.place).move(body.bounds);
            BodyPositions.moved(body);
            tracker.changed(body);
        }
    }

    private void embody(Body body) {
        if (body.lost) {
            return;
        }
        body.solid = space().add(body.options, body.state);
        owners.put(body.solid, body);
        if (body.options.motion() != Motion.STATIC) {
            movable.add(body);
        }
        hands.forEach(hand -> hand.embodied(body));
    }

    private void disembody(Body body) {
        if (body.solid != null) {
            body.solid.remove();
            owners.remove(body.solid);
            movable.remove(body);
            body.solid = null;
        }
    }

    void step(double delta) {
        if (awake == 0) {
            return;
        }
        int steps = Math.max(1, (int) Math.ceil(delta * STEPS_A_SECOND - 1e-6));
        for (int i = 0; i < steps; i++) {
            hands.forEach(hand -> hand.steer(delta / steps));
            space().step(delta / steps);
        }
        Map<Body, BodyState> astray = new LinkedHashMap<>();
        // Containers first: once all of them are marked, no item need look for those around it.
        readBack(true, astray);
        readBack(false, astray);
        astray.forEach(this::bringBack);
    }

    private void readBack(boolean containers, Map<Body, BodyState> astray) {
        for (Body body : movable) {
            PhysicsEngine.Solid solid = Objects.requireNonNull(body.solid);
            if (containers == (body.container != null) && (!body.isAsleep() || !solid.isAsleep())) {
                BodyState state = solid.state();
                if (isInRange(state)) {
                    record(body, state);
                } else {
                    astray.put(body, state);
                }
            }
        }
    }

    /** False of any NaN too. */
    private static boolean isInRange(BodyState state) {
        return isInWorld(state.pose().position())
                && state.pose().rotation().isProper()
                && state.velocity().length() <= Ranges.FASTEST
                && state.spin().length() <= Ranges.FASTEST_SPIN;
    }

    private static boolean isInWorld(Vec3 at) {
        return Math.max(Math.abs(at.x()), Math.max(Math.abs(at.y()), Math.abs(at.z()))) <= Ranges.FARTHEST;
    }

    /** Holds a body to the limits. One that the solver has made nonsense of starts again from its last good pose. */
    private void bringBack(Body body, BodyState state) {
        Pose pose = state.pose();
        Motion motion = body.options.motion();
        if (!Stream.of(pose.position(), state.velocity(), state.spin()).allMatch(Vec3::isFinite)
                || !pose.rotation().isProper()) {
            put(body, BodyState.placed(motion, body.pose(), Vec3.ZERO, Vec3.ZERO));
        } else if (isInWorld(pose.position())) {
            // A little under, since an engine may round up.
            Vec3 velocity = Ranges.capped(state.velocity(), Ranges.FASTEST * 0.999);
            Vec3 spin = Ranges.capped(state.spin(), Ranges.FASTEST_SPIN * 0.999);
            record(body, BodyState.placed(motion, pose, velocity, spin));
            Objects.requireNonNull(body.solid).setVelocity(velocity, spin);
        } else {
            if (body.heldBy != null) {
                body.heldBy.forget();
            }
            disembody(body);
            body.lost = true;
            record(body, BodyState.stopped(new Pose(Ranges.clamped(pose.position()), pose.rotation())));
        }
    }

    Optional<RayHit> raycast(Vec3 from, Vec3 to, Predicate<Body> wanted) {
        if (space == null || to.minus(from).length() < 1e-6) {
            return Optional.empty();
        }
        Function<PhysicsEngine.Crossing, Body> body = crossing -> Objects.requireNonNull(owners.get(crossing.solid()));
        return space.raycast(from, to).stream()
                .filter(crossing -> wanted.test(body.apply(crossing)))
                .min(Comparator.comparingDouble(PhysicsEngine.Crossing::fraction)
                        .thenComparing(body, Body.OLDEST_FIRST))
                .map(first -> new RayHit(
                        body.apply(first).entity, from.plus(to.minus(from).times(first.fraction()))));
    }

    /**
     * Goes on with the bodies that a state has just been read into, oldest first.
     *
     * @param undisturbed they are the ones that the engine has, just as it has them, so it keeps its contacts
     */
    void resume(List<Body> read, boolean undisturbed) {
        bodies.forEach(body -> body.place = null);
        bodies.clear();
        grid.clear();
        awake = 0;
        read.forEach(this::list);
        if (!undisturbed) {
            close();
            read.forEach(this::embody);
        }
    }

    private void close() {
        owners.values().forEach(body -> body.solid = null);
        owners.clear();
        movable.clear();
        if (space != null) {
            space.close();
            space = null;
        }
    }
}
