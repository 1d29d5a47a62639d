package dev.cantrip.world;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.tag.TagCounts;
import dev.cantrip.world.calls.CallStack;
import dev.cantrip.world.calls.Channel;
import dev.cantrip.world.calls.Heap;
import dev.cantrip.world.parts.Life;
import dev.cantrip.world.parts.Parts;
import dev.cantrip.world.saving.WorldState;
import dev.cantrip.world.values.Captures;
import dev.cantrip.world.values.Layout;
import dev.cantrip.world.values.Sets;
import dev.cantrip.world.values.Values;
import java.util.List;
import java.util.Map;

/** Spawns and destroys a world's entities. */
final class Population {
    private final World world;
    private final CallStack calls;
    private final Parts parts;
    private final WorldState state;
    private final Channel<EntityEvent> entityEvents;
    private final Heap heap = new Heap();

    Population(World world) {
        this.world = world;
        calls = world.callStack();
        parts = world.parts();
        state = world.state();
        entityEvents = world.channel(EntityEvent.class);
    }

    /** Throws unless an entity of that name could be added. */
    void checkRoomFor(String name) {
        if (state.entities.containsKey(name)) {
            throw new CantripException("There is an entity named " + Names.quote(name) + " already.").about(name);
        }
        if (state.entities.size() >= world.game().limits().entities()) {
            throw new CantripException(
                    "The world is at its limit of " + world.game().limits().entities() + " entities.");
        }
        try {
            heap.checkRoom(state.entities.size());
        } catch (CantripException full) {
            calls.stopWith(full);
            throw full;
        }
    }

    /** Names it {@code entity1}, {@code entity2} and so on. */
    Entity spawnUnnamed(Trait... traits) {
        long number = state.unnamed + 1;
        while (state.entities.containsKey("entity" + number)) {
            number++;
        }
        return spawn("entity" + number, number, traits);
    }

    Entity spawn(String name, Trait... traits) {
        return spawn(name, state.unnamed, traits);
    }

    private Entity spawn(String name, long lastUnnamed, Trait... traits) {
        checkRoomFor(name);
        Blueprint blueprint = new Blueprint(world);
        for (Trait trait : traits) {
            trait.plan(blueprint);
        }
        Layout layout = world.registry().layout(List.copyOf(blueprint.sets));
        if (calls.profiler.hasWatcher()) {
            layout.sets.forEach(calls.profiler::reached);
        }
        Values values = Sets.initialValues(world.registry(), name, layout, blueprint.values);
        Entity entity = new Entity(world, name, values);
        if (!calls.enter("")) {
            throw calls.cutOffMistake();
        }
        try {
            state.unnamed = lastUnnamed;
            entity.setAge(world.nextAge());
            state.entities.put(name, entity);
            parts.changed(entity, Parts.Basic.LIFE);
            blueprint.tags.forEach(
                    tag -> entity.tagState().counts = entity.tagState().counts.with(tag, 1, true));
            Values initial = Sets.beginSpawning(entity.attributes());
            if (entityEvents.isHeard()) {
                entityEvents.emit(new EntityEvent(entity, EntityEvent.Change.SPAWNED));
            }
            Blueprint.take(blueprint.steps, entity);
            Sets.finishSpawning(entity.attributes(), initial);
            Blueprint.take(blueprint.lastSteps, entity);
        } finally {
            entity.attributes().inSpawn = false;
            calls.leave();
        }
        return entity;
    }

    void destroy(Entity entity) {
        calls.run("", () -> {
            TagCounts last = entity.tagState().counts;
            Captures.freeze(entity.attributes());
            entity.setLife(Life.BEING_DESTROYED);
            state.entities.remove(entity.name());
            entity.hostObject(Object.class).ifPresent(object -> state.hostObjects.move(entity, object, null));
            parts.changed(entity, Parts.Basic.LIFE);
            parts.destroying(entity);
            entity.tagState().last = last;
            if (entityEvents.isHeard()) {
                entityEvents.emit(new EntityEvent(entity, EntityEvent.Change.DESTROYED));
            }
            entity.setLinks(Map.of());
            entity.setLife(Life.DESTROYED);
        });
    }
}
