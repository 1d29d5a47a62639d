package dev.cantrip.world;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Internal;
import dev.cantrip.error.Names;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Someone at the controls. A player outlives a change of entity and a {@code world.reset()}. */
public final class Player {

    @Internal
    public boolean present = true;

    /** It joined over a connection. This is saved. */
    boolean client;

    /** That connection is open. This is not saved. */
    boolean connected;

    @Nullable
    @Internal
    public Entity entity;

    private final World world;
    private final String name;
    private boolean leaving;

    @Internal
    public Player(World world, String name) {
        this.world = world;
        this.name = name;
    }

    public World world() {
        return world;
    }

    public String name() {
        return name;
    }

    /** False from the moment it starts to leave. */
    public boolean exists() {
        return present && !leaving;
    }

    /** Are its keys pressed by a client, which the server must not trust? */
    public boolean isClient() {
        return client;
    }

    /** The living entity that it possesses. */
    public Optional<Entity> entity() {
        return Optional.ofNullable(entity).filter(Entity::exists);
    }

    /** Takes an entity, from another player if need be, or with null lets go. */
    public void possess(@Nullable Entity other) {
        world.checkOwn(other);
        if (isChangeable() && (other == null || other.isChangeable())) {
            world.callStack().run("", () -> {
                world.players().of(other).ifPresent(former -> former.entity = null);
                entity = other;
            });
        }
    }

    /** Ends its actions, tells listeners that it has left, and disposes its subsystems. */
    public void remove() {
        if (!isChangeable()) {
            return;
        }
        world.callStack().run("", () -> {
            leaving = true;
            connected = false;
            try {
                world.parts().leaving(this);
                world.players().forget(this);
            } finally {
                leaving = false;
            }
            present = false;
            entity = null;
            world.parts().dispose(this);
        });
    }

    /** False while it is leaving, when changes do nothing, and a mistake once it has left. */
    public boolean isChangeable() {
        if (!present) {
            throw new CantripException("The player " + Names.quote(name) + " has left.");
        }
        return !leaving;
    }

    @Override
    public String toString() {
        return name;
    }
}
