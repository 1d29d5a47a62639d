package dev.cantrip.net.server;

import dev.cantrip.net.schema.Schema;
import dev.cantrip.net.schema.SentState;
import dev.cantrip.net.schema.SentStates;
import dev.cantrip.world.CueEvent;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Event;
import dev.cantrip.world.Game;
import dev.cantrip.world.Subscription;
import dev.cantrip.world.parts.Parts;
import dev.cantrip.world.parts.StateSlot;
import dev.cantrip.world.rules.NetworkHooks;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What has happened in a server's world since the last frame: which owners' state may have changed, and the cues and
 * events, which leave no trace in state. A mark says only where to look, so no value is seen on its way through the hooks.
 */
final class ChangeLog implements Parts.Observer, AutoCloseable {
    /** An event for the client that possesses an entity, with its place in the schema. */
    record ForOwner(int type, Entity about, Event event) {}

    final Map<Entity, Marks> entities = new LinkedHashMap<>();
    final Map<Object, Marks> others = new HashMap<>();
    final List<CueEvent> cues = new ArrayList<>();
    final List<ForOwner> events = new ArrayList<>();

    /** The world has been read again, so anything may have changed. */
    boolean everything = true;

    /** Has any state been marked, whether or not it is sent? */
    boolean anything;

    private final Schema schema;
    private final List<Subscription> subscriptions = new ArrayList<>();

    /** Events are kept only for the entities that pass the test. */
    ChangeLog(Game game, Schema schema, Predicate<Entity> isPossessed) {
        this.schema = schema;
        subscriptions.add(game.world().parts().observe(this));
        subscriptions.add(game.observe(CueEvent.class, cues::add));
        for (int i = 0; i < schema.events.size(); i++) {
            observe(game, i, schema.events.get(i).declared(), isPossessed);
        }
    }

    private <E extends Event> void observe(
            Game game, int type, NetworkHooks.OwnerEvent<E> declared, Predicate<Entity> isPossessed) {
        subscriptions.add(game.observe(declared.type(), event -> {
            Entity about = declared.about().apply(event);
            if (isPossessed.test(about)) {
                events.add(new ForOwner(type, about, event));
            }
        }));
    }

    @Override
    public void changed(StateSlot<?, ?> slot, Object owner) {
        anything = true;
        SentState<?> state = schema.stateOf(slot);
        if (state == null && owner instanceof Entity entity && !schema.relevance.isEmpty()) {
            // A relevance rule may read it.
            marks(entity);
        } else if (state != null) {
            (owner instanceof Entity entity ? marks(entity) : others.computeIfAbsent(owner, key -> new Marks()))
                    .states.set(state.index);
        }
    }

    @Override
    public void changed(Entity entity, Parts.Basic what) {
        anything = true;
        Marks marks = marks(entity);
        switch (what) {
            case VALUES -> marks.values = true;
            case TAGS -> marks.states.set(Schema.TAGS);
            case LINKS -> marks.states.set(Schema.LINKS);
            case LIFE -> {}
        }
    }

    private Marks marks(Entity entity) {
        return entities.computeIfAbsent(entity, key -> new Marks());
    }

    @Override
    public void replaced() {
        everything = true;
        entities.clear();
        others.clear();
    }

    /** Null if nothing of that owner is marked. */
    @Nullable
    Marks marksOf(Object owner, SentStates<?> states) {
        return everything ? Marks.all(states) : owner instanceof Entity ? entities.get(owner) : others.get(owner);
    }

    /** The events about an entity, from that place in the log on. */
    List<Event> eventsAbout(@Nullable Entity entity, int from) {
        return events.subList(from, events.size()).stream()
                .filter(each -> each.about.equals(entity))
                .map(ForOwner::event)
                .toList();
    }

    void clear() {
        everything = false;
        anything = false;
        // Emptying a hash map costs as much as it has ever held.
        if (!entities.isEmpty()) {
            List.copyOf(entities.keySet()).forEach(entities::remove);
        }
        others.clear();
        cues.clear();
        events.clear();
    }

    @Override
    public void close() {
        subscriptions.forEach(Subscription::close);
    }
}
