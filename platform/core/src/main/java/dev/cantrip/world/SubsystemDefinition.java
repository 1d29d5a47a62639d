package dev.cantrip.world;

import dev.cantrip.error.Callbacks;
import dev.cantrip.error.Internal;
import dev.cantrip.feature.state.StateDeclaration;
import dev.cantrip.feature.state.StateKey;
import dev.cantrip.world.parts.StateHooks;
import java.util.function.Function;

/** Says what {@link ScopedSubsystem} to make for each game, world or player. It is the short form of a {@link StateKey}, and a rule like any other. */
public final class SubsystemDefinition<T extends ScopedSubsystem> extends Definition {
    @SuppressWarnings("unchecked") // A class literal cannot carry a wildcard.
    public static final Kind<SubsystemDefinition<?>> KIND =
            new Kind<>("subsystem", "subsystem", (Class<SubsystemDefinition<?>>) (Class<?>) SubsystemDefinition.class);

    /** How long an instance lives. */
    public enum Lifetime {
        /** The whole run. It survives {@code world.reset()}. */
        GAME,
        /** One level. {@code world.reset()} makes a new one. */
        WORLD,
        /** From joining to leaving. It survives {@code world.reset()} and a change of entity. */
        PLAYER
    }

    private final Lifetime lifetime;
    private final StateHooks<?, T> hooks;

    private <O> SubsystemDefinition(Builder builder, Lifetime lifetime, StateKey<O, T> key) {
        super(builder);
        this.lifetime = lifetime;
        StateHooks<O, T> declared = new StateHooks<>(key, false, origin());
        declared.storeAsData(ScopedSubsystem::write, ScopedSubsystem::read);
        var state = new StateDeclaration<>(declared)
                .eachFrame(builder.stage, ScopedSubsystem::needsFrames, ScopedSubsystem::frame)
                .onWorldReset(ScopedSubsystem::worldReset)
                .onDispose(ScopedSubsystem::dispose);
        if (lifetime == Lifetime.PLAYER) {
            state.onEnd(ScopedSubsystem::leave);
        }
        hooks = declared;
    }

    public static Builder named(String name) {
        return new Builder(name);
    }

    public Lifetime lifetime() {
        return lifetime;
    }

    /** The instance of that world, or of its game. */
    public T of(World world) {
        if (lifetime == Lifetime.PLAYER) {
            throw mistake("has one instance for each player: ask for a player's.");
        }
        return inForce(world.registry(), world);
    }

    public T of(Player player) {
        return lifetime == Lifetime.PLAYER ? inForce(player.world().registry(), player) : of(player.world());
    }

    /** The definition stands for its name, as any rule's does. */
    @SuppressWarnings("unchecked") // The lifetime says what the owner is.
    private <O> T inForce(Registry registry, O owner) {
        return hooks.key.type().cast(((StateKey<O, ?>) registry.get(KIND, name()).hooks.key).of(owner));
    }

    @Internal
    public StateHooks<?, T> hooks() {
        return hooks;
    }

    @Override
    protected void references(References references) {
        references.require(registry -> {
            for (StateHooks<?, ?> other : registry.features().states()) {
                boolean storedBeside = other.storage != null && other.key.lifetime() != StateKey.Lifetime.ENTITY;
                if (other.key.name().equals(name()) && (storedBeside || !other.builtIn)) {
                    throw mistake(
                            other.builtIn
                                    ? "has the name of a built-in subsystem."
                                    : "is defined twice: here, and at " + other.origin.brief() + ".");
                }
            }
        });
    }

    /** Builds a subsystem's definition. A factory only makes the instance: it must not act on the world. */
    public static final class Builder extends Definition.Builder<Builder> {
        private Frames.Stage stage = Frames.Stage.LAST;

        private Builder(String name) {
            super(KIND, name);
        }

        /** Where in a frame it runs. The default is after everything built in. */
        public Builder stage(Frames.Stage when) {
            stage = when;
            return this;
        }

        public <T extends ScopedSubsystem> SubsystemDefinition<T> perGame(Class<T> type, Function<Game, T> factory) {
            Callbacks.given("A subsystem's factory", factory);
            return new SubsystemDefinition<>(
                    this, Lifetime.GAME, StateKey.perGame(name(), type, world -> factory.apply(world.game())));
        }

        public <T extends ScopedSubsystem> SubsystemDefinition<T> perWorld(Class<T> type, Function<World, T> factory) {
            return new SubsystemDefinition<>(this, Lifetime.WORLD, StateKey.perWorld(name(), type, factory));
        }

        public <T extends ScopedSubsystem> SubsystemDefinition<T> perPlayer(
                Class<T> type, Function<Player, T> factory) {
            return new SubsystemDefinition<>(this, Lifetime.PLAYER, StateKey.perPlayer(name(), type, factory));
        }
    }
}
