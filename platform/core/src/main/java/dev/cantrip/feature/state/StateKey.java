package dev.cantrip.feature.state;

import dev.cantrip.clock.Flicks;
import dev.cantrip.error.Callbacks;
import dev.cantrip.error.Internal;
import dev.cantrip.error.Names;
import dev.cantrip.trace.Step;
import dev.cantrip.world.Calls;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Player;
import dev.cantrip.world.World;
import dev.cantrip.world.parts.StateSlot;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Names the state that a feature keeps for each entity, player, world or game. It is a constant, which the feature declares
 * with {@code Declarations.state}, and through which all code reaches that state.
 *
 * <p>A lasting modifier whose calculation calls {@link #of} follows the state, so call it each time rather than keeping the
 * result.
 *
 * @param <O> what has the state
 * @param <P> the state's own class
 */
public final class StateKey<O, P> {
    /** What has the state, and so how long it lives. */
    public enum Lifetime {
        /** Made on first use, and as long as the entity. */
        ENTITY,
        /** From joining to leaving. It survives {@code world.reset()} and a change of entity. */
        PLAYER,
        /** One level. {@code world.reset()} makes a new one. */
        WORLD,
        /** The whole run. It survives {@code world.reset()}. */
        GAME
    }

    private final String name;
    private final Lifetime lifetime;
    private final Class<P> type;
    private final Function<O, P> factory;
    private final Function<O, World> worldOf;

    private StateKey(
            String name, Lifetime lifetime, Class<P> type, Function<O, P> factory, Function<O, World> worldOf) {
        this.name = Names.check("a subsystem", name);
        this.lifetime = lifetime;
        this.type = type;
        this.factory = Callbacks.given("A subsystem's factory", factory);
        this.worldOf = worldOf;
    }

    /** The factory must not act on the world, and must give every entity the same first state. */
    public static <P> StateKey<Entity, P> perEntity(String name, Class<P> type, Function<Entity, P> factory) {
        return new StateKey<>(name, Lifetime.ENTITY, type, factory, Entity::world);
    }

    public static <P> StateKey<Player, P> perPlayer(String name, Class<P> type, Function<Player, P> factory) {
        return new StateKey<>(name, Lifetime.PLAYER, type, factory, Player::world);
    }

    public static <P> StateKey<World, P> perWorld(String name, Class<P> type, Function<World, P> factory) {
        return new StateKey<>(name, Lifetime.WORLD, type, factory, world -> world);
    }

    /** It is reached through the game's world. */
    public static <P> StateKey<World, P> perGame(String name, Class<P> type, Function<World, P> factory) {
        return new StateKey<>(name, Lifetime.GAME, type, factory, world -> world);
    }

    public P of(O owner) {
        return slot(owner).of(owner);
    }

    /** Like {@link #of}, but an entity's is not made if it has none yet. */
    public Optional<P> find(O owner) {
        return Optional.ofNullable(slot(owner).find(owner));
    }

    /** Like {@link #find}, for code that only reads, and that no lasting modifier is to follow. */
    public Optional<P> peek(O owner) {
        return Optional.ofNullable(slot(owner).peek(owner));
    }

    /**
     * Has a lasting modifier whose calculation is running follow one part of the state, which the feature names as it likes.
     * It is recomputed when {@link #changed(Object, String)} names that part. Read the state itself with {@link #peek}.
     */
    public void follow(O owner, String part) {
        worldOf.apply(owner).parts().followers.follow(slot(owner), owner, part);
    }

    /** Shows what was read in the explanation, if a calculation or a guard is being explained. */
    public void explainRead(O owner, Supplier<String> what, Supplier<String> value) {
        World world = worldOf.apply(owner);
        if (world.trace().isRecording() && world.callStack().isReading()) {
            world.trace().add(Step.Kind.READ, what.get(), value.get(), "");
        }
    }

    /** Like {@link #of}, but on a client that is not sent this state, it is a mistake. */
    public P ofKnown(O owner) {
        slot(owner).checkKnown(owner);
        return of(owner);
    }

    /**
     * Runs a change to the state. That is refused in a calculation and on a client. It lets undo, clients and lasting
     * modifiers hear of the change, and brings the error rules. For an entity that is being destroyed, it does nothing.
     */
    public void change(O owner, Runnable change) {
        slot(owner).change(owner, Callbacks.given("A change", change));
    }

    /** Tells clients and lasting modifiers that the state may have changed, for code that makes its own {@link Calls}. */
    public void changed(O owner) {
        slot(owner).changed(owner);
    }

    /** Inside a change: has the lasting modifiers that {@link #follow} that part recomputed. */
    public void changed(O owner, String part) {
        worldOf.apply(owner).parts().followers.changed(slot(owner), owner, part);
    }

    /** Starts a declared timer, or starts it anew. It runs once, after that many seconds, unless the world is reset. */
    public void startTimer(O owner, String timer, double seconds) {
        long span = Flicks.span("The timer " + Names.quote(timer), seconds);
        slot(owner)
                .setTimer(
                        owner,
                        timer,
                        Flicks.after(worldOf.apply(owner).scheduler().now(), span));
    }

    public void stopTimer(O owner, String timer) {
        slot(owner).setTimer(owner, timer, Flicks.NEVER);
    }

    /** Seconds until the timer runs, or infinity if it is stopped. */
    public double remaining(O owner, String timer) {
        long due = slot(owner).timerDue(owner, timer);
        return Flicks.seconds(
                due == Flicks.NEVER
                        ? due
                        : due - worldOf.apply(owner).scheduler().now());
    }

    /** What it is stored under, and what {@code renamed} and {@code retired} know it by, as a {@code subsystem}. */
    public String name() {
        return name;
    }

    public Lifetime lifetime() {
        return lifetime;
    }

    public Class<P> type() {
        return type;
    }

    @Internal
    public P create(O owner) {
        return factory.apply(owner);
    }

    private StateSlot<O, P> slot(O owner) {
        return worldOf.apply(owner).parts().slot(this);
    }

    @Override
    public String toString() {
        return "subsystem " + Names.quote(name);
    }
}
