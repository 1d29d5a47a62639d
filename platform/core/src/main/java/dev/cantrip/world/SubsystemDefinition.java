package dev.cantrip.world;

import dev.cantrip.error.Callbacks;
import dev.cantrip.error.Internal;
import java.util.Objects;
import java.util.function.Function;

/** Says what {@link ScopedSubsystem} to make for each game, world or player. It is a rule like any other. */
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

    /** The definitions that every game has are listed as services of this type. */
    @Internal
    public interface BuiltIn {
        SubsystemDefinition<?> definition();
    }

    final Frames.Stage stage;
    private final Lifetime lifetime;
    private final Class<T> type;
    private final Function<Scope, T> factory;

    private SubsystemDefinition(Builder builder, Lifetime lifetime, Class<T> type, Function<Scope, T> factory) {
        super(builder);
        this.stage = builder.stage;
        this.lifetime = lifetime;
        this.type = type;
        this.factory = factory;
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
        return type.cast((lifetime == Lifetime.GAME ? world.gameScope : world.worldScope).get(name()));
    }

    public T of(Player player) {
        return lifetime == Lifetime.PLAYER ? type.cast(player.scope.get(name())) : of(player.world());
    }

    ScopedSubsystem create(Scope scope) {
        return factory.apply(scope);
    }

    @Override
    protected void references(References references) {
        references.require(registry -> {
            if (name().equals("input")) {
                throw mistake("has the name of a built-in subsystem.");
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
            return new SubsystemDefinition<>(this, Lifetime.GAME, type, scope -> factory.apply(scope.world.game()));
        }

        public <T extends ScopedSubsystem> SubsystemDefinition<T> perWorld(Class<T> type, Function<World, T> factory) {
            Callbacks.given("A subsystem's factory", factory);
            return new SubsystemDefinition<>(this, Lifetime.WORLD, type, scope -> factory.apply(scope.world));
        }

        public <T extends ScopedSubsystem> SubsystemDefinition<T> perPlayer(
                Class<T> type, Function<Player, T> factory) {
            Callbacks.given("A subsystem's factory", factory);
            return new SubsystemDefinition<>(
                    this, Lifetime.PLAYER, type, scope -> factory.apply(Objects.requireNonNull(scope.player)));
        }
    }
}
