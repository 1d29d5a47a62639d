package dev.cantrip.world.mirror;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.attribute.Replicate;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Internal;
import dev.cantrip.error.Names;
import dev.cantrip.error.Origin;
import dev.cantrip.tag.Tag;
import dev.cantrip.world.DeliveryQueue;
import dev.cantrip.world.Entity;
import dev.cantrip.world.EntityEvent;
import dev.cantrip.world.Event;
import dev.cantrip.world.Frames;
import dev.cantrip.world.Player;
import dev.cantrip.world.PlayerEvent;
import dev.cantrip.world.Players;
import dev.cantrip.world.World;
import dev.cantrip.world.calls.Channel;
import dev.cantrip.world.parts.LastCues;
import dev.cantrip.world.values.Slot;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The way into a world that is not the authority. Such a world refuses every call that would change it, and has no
 * timers or frames. Its state is put in place from here and by {@link Facet}s, and listeners hear of it afterwards.
 */
@Internal
public final class Mirror {
    private final World world;

    private final DeliveryQueue<Runnable> waiting = new DeliveryQueue<>(Runnable::run);
    private final Set<Entity> newcomers = new HashSet<>();
    private @Nullable Entity own;

    /** Empties the world, and makes it a mirror for good. */
    public Mirror(World world) {
        world.callStack().checkNotNested("Joining a server");
        this.world = world;
        try {
            if (world.isAuthority()) {
                LastCues.remove(world);
            }
        } finally {
            world.state().discard();
        }
        world.parts().createMissing();
        world.players().dropAllBut(List.of());
        world.callStack().loseAuthority();
        world.listeners().keepOnlyCuesOfSources();
    }

    /** On a server: changes whenever the world is reset, restored or reloaded, none of which listeners hear of. */
    public static int epoch(World world) {
        return world.state().epoch;
    }

    /** On a server: the cues that are showing on an entity, once for each thing that holds one. */
    public static List<Tag> cues(Entity entity) {
        return entity.world().parts().cues(entity);
    }

    public World world() {
        return world;
    }

    /** An entity that reads as destroyed until it is {@linkplain #admit admitted}. */
    public Entity prepare(String name, long id) {
        Entity entity = new Entity(
                world, Names.check("an entity", name), world.registry().layout(List.of()), new double[0]);
        entity.setLife(Entity.Life.DESTROYED);
        entity.setAge(id);
        return entity;
    }

    public void admit(Entity entity) {
        entity.setLife(Entity.Life.ALIVE);
        world.state().entities.put(entity.name(), entity);
        newcomers.add(entity);
        tell(new EntityEvent(entity, EntityEvent.Change.SPAWNED));
    }

    /** The caller tells listeners, once it has told them what else became of the entity. */
    public void remove(Entity entity) {
        entity.setLife(Entity.Life.DESTROYED);
        world.state().entities.remove(entity.name());
    }

    /** The entity whose owner's values this mirror is sent. */
    public void setOwn(@Nullable Entity entity) {
        own = entity;
    }

    /** Does the entity have the attribute, with the server's values? */
    public boolean knows(Entity entity, Attribute attribute) {
        Slot slot = entity.attributes().layout.find(attribute);
        Replicate audience = slot == null ? Replicate.NONE : slot.options.audience();
        return audience == Replicate.ALL || (audience == Replicate.OWNER && entity.equals(own));
    }

    /** Runs a rule's calculation, to which a random draw is a failure, since the server's would differ. */
    public <T> T withoutChance(Supplier<T> calculation) {
        world.callStack().guarding(1);
        try {
            return calculation.get();
        } finally {
            world.callStack().guarding(-1);
        }
    }

    public void setTime(long flicks) {
        world.scheduler().restart(flicks);
    }

    /** Returns the rate if a world can have it. */
    public static double checkFrameRate(double rate) {
        return Frames.check(rate);
    }

    public void setFrameRate(double rate) {
        world.frames().restore(rate);
    }

    /** Makes these the players, each with what it possesses. */
    public void showPlayers(Map<String, Optional<Entity>> possessions) {
        Players players = world.players();
        for (Player player : players.all()) {
            if (!possessions.containsKey(player.name())) {
                players.byName.remove(player.name());
                tell(new PlayerEvent(player, PlayerEvent.Change.LEFT));
                later(() -> {
                    player.present = false;
                    player.entity = null;
                    world.parts().dispose(player);
                });
            }
        }
        possessions.forEach(
                (name, entity) -> players.byName.computeIfAbsent(name, this::join).entity = entity.orElse(null));
    }

    private Player join(String name) {
        Player player = new Player(world, name);
        try {
            world.parts().createMissing(player);
        } catch (CantripException e) {
            later(() -> world.callStack().fail(e));
        }
        tell(new PlayerEvent(player, PlayerEvent.Change.JOINED));
        return player;
    }

    /** Queues an event about an entity, unless it has only just appeared, when its state is no change. */
    public void tellChange(Entity entity, Event event) {
        if (!newcomers.contains(entity)) {
            tell(event);
        }
    }

    @SuppressWarnings("unchecked") // The map pairs each class with its own channel.
    public void tell(Event event) {
        var channel = (Channel<Event>) world.channel(event.getClass());
        waiting.add(() -> channel.emit(event));
    }

    /** Queues code to run among the listeners, and to fail as they do. */
    public void later(Runnable listener) {
        waiting.add(() -> {
            try {
                listener.run();
            } catch (RuntimeException e) {
                world.callStack().fail(CantripException.failure("a client's listener", Origin.UNKNOWN, e));
            }
        });
    }

    /** Lets listeners hear all that is queued, then throws the first of their failures that nothing listened for. */
    public void announce() {
        newcomers.clear();
        world.callStack().enterQuery();
        try {
            waiting.deliver();
        } finally {
            world.callStack().leave();
        }
    }
}
