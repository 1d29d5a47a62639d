package dev.cantrip.net.client;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Origin;
import dev.cantrip.net.schema.AttributeValues;
import dev.cantrip.net.schema.SentState;
import dev.cantrip.net.wire.Untrusted;
import dev.cantrip.world.DeliveryQueue;
import dev.cantrip.world.Entity;
import dev.cantrip.world.EntityEvent;
import dev.cantrip.world.Event;
import dev.cantrip.world.Player;
import dev.cantrip.world.PlayerEvent;
import dev.cantrip.world.Players;
import dev.cantrip.world.StateReader;
import dev.cantrip.world.World;
import dev.cantrip.world.calls.Channel;
import dev.cantrip.world.parts.LastCues;
import dev.cantrip.world.parts.Life;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Writes the server's state into a client's world, and tells listeners afterwards. Such a world refuses every other
 * change, and has no timers or frames.
 */
final class Mirror {
    final World world;

    private final DeliveryQueue<Runnable> waiting = new DeliveryQueue<>(Runnable::run);
    private final Set<Object> newcomers = new HashSet<>();

    /** What states have left until all the others are shown. */
    private final List<Runnable> afterwards = new ArrayList<>();

    /** How deeply code is nested whose events must wait, and whether they are dropped instead. */
    private int holding;

    private boolean muted;

    /** An entity that comes into view may be older than some that are here. */
    private long youngest;

    private boolean outOfOrder;

    Mirror(World world) {
        world.callStack().checkNotNested("Joining a server");
        this.world = world;
        begin();
    }

    /** Empties the world, and takes its authority. */
    void begin() {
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

    /** Empties the world, and gives it its authority back. */
    void end() {
        world.state().discard();
        world.parts().createMissing();
        world.players().dropAllBut(List.of());
        world.parts().client = null;
        world.callStack().regainAuthority();
    }

    /** Returns a player that {@link #end} dropped, with new state, and without a word to listeners. */
    void putBack(Player player) {
        player.present = true;
        world.players().byName.put(player.name(), player);
        run("a player's state", true, () -> world.parts().createMissing(player));
    }

    void admit(Entity entity) {
        entity.setLife(Life.ALIVE);
        world.state().entities.put(entity.name(), entity);
        outOfOrder |= entity.age() < youngest;
        youngest = Math.max(youngest, entity.age());
        newcomers.add(entity);
        tell(new EntityEvent(entity, EntityEvent.Change.SPAWNED));
    }

    /** Keeps the world's entities oldest first, as the server's are. */
    void sortEntities() {
        if (outOfOrder) {
            outOfOrder = false;
            List<Entity> all = new ArrayList<>(world.entities());
            all.sort(Comparator.comparingLong(Entity::age));
            world.state().entities.clear();
            all.forEach(entity -> world.state().entities.put(entity.name(), entity));
        }
    }

    /** The caller tells listeners, once it has told them what else became of the entity. */
    void remove(Entity entity) {
        entity.setLife(Life.DESTROYED);
        world.state().entities.remove(entity.name());
    }

    void setTime(long flicks) {
        world.scheduler().restart(flicks);
    }

    /** Makes these the players, each with what it possesses. */
    void showPlayers(Map<Player, Optional<Entity>> possessions) {
        Players players = world.players();
        for (Player player : players.all()) {
            if (!possessions.containsKey(player)) {
                players.byName.remove(player.name());
                tell(new PlayerEvent(player, PlayerEvent.Change.LEFT));
                later(() -> {
                    player.present = false;
                    player.entity = null;
                    world.parts().dispose(player);
                });
            }
        }
        possessions.forEach((player, entity) -> {
            player.entity = entity.orElse(null);
            if (players.byName.put(player.name(), player) == null) {
                newcomers.add(player);
                run("a player's state", false, () -> world.parts().createMissing(player));
                tell(new PlayerEvent(player, PlayerEvent.Change.JOINED));
            }
        });
    }

    /** Shows one state. Its events are dropped if its owner has only just appeared, when its state is no change. */
    <O> void show(SentState<O> state, O owner, Object value) {
        boolean isNew = newcomers.contains(owner);
        String what = "Showing the " + state.access.name();
        StateReader reader = Untrusted.reader(world);
        run(what, isNew, () -> state.access.show(owner, value, reader));
        Stream.concat(reader.links.stream(), reader.afterwards.stream())
                .forEach(step -> afterwards.add(() -> run(what, isNew, step)));
    }

    void show(Entity entity, AttributeValues values) {
        run("Showing values", newcomers.contains(entity), () -> values.show(entity));
    }

    /** Runs what the states that were shown have left for afterwards. */
    void finishShowing() {
        List<Runnable> steps = List.copyOf(afterwards);
        afterwards.clear();
        steps.forEach(Runnable::run);
    }

    /** Runs a feature's code. Its events wait, or are dropped, and a failure is reported as a listener's is. */
    void run(String what, boolean dropEvents, Runnable code) {
        boolean wasMuted = muted;
        muted |= dropEvents;
        holding++;
        try {
            code.run();
        } catch (RuntimeException e) {
            waiting.add(() -> world.callStack().fail(CantripException.failure(what, Origin.UNKNOWN, e)));
        } finally {
            holding--;
            muted = wasMuted;
        }
    }

    /** For {@link World#emit}. */
    void emit(Event event) {
        world.callStack().checkMayAct();
        if (!muted) {
            tell(event);
        }
        if (holding == 0) {
            announce();
        }
    }

    @SuppressWarnings("unchecked") // The map pairs each class with its own channel.
    void tell(Event event) {
        var channel = (Channel<Event>) world.channel(event.getClass());
        waiting.add(() -> channel.emit(event));
    }

    /** Queues code to run among the listeners, and to fail as they do. */
    void later(Runnable listener) {
        waiting.add(() -> {
            try {
                listener.run();
            } catch (RuntimeException e) {
                world.callStack().fail(CantripException.failure("a client's listener", Origin.UNKNOWN, e));
            }
        });
    }

    /** Lets listeners hear all that is queued, then throws the first of their failures that nothing listened for. */
    void announce() {
        newcomers.clear();
        world.callStack().enterQuery();
        try {
            waiting.deliver();
        } finally {
            world.callStack().leave();
        }
    }
}
