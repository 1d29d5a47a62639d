package dev.cantrip.world.saving;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.store.Data;
import dev.cantrip.world.Entity;
import dev.cantrip.world.StateReader;
import dev.cantrip.world.World;
import dev.cantrip.world.disabling.Disabling;
import dev.cantrip.world.parts.StateSlot;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the entities of a save or an export, in passes, since each may refer to the others. */
final class StoredEntities {
    private static final Data NOTHING = new Data();

    /** One entity's data, with what each pass over it would otherwise look up again. */
    private static final class Stored {
        final Data data;
        final String name;
        final boolean isGone;
        final boolean isResumed;

        /** It is read into one of the living, whose state is cleared with the world's. */
        final boolean wasLiving;

        @Nullable
        Entity entity;

        Data ofAdded = NOTHING;

        Stored(Data data, @Nullable Entity handle) {
            this.data = data;
            name = data.get("name") instanceof String text ? text : "";
            isGone = Boolean.TRUE.equals(data.get("destroyed"));
            isResumed = Disabling.isResumed(data);
            wasLiving = handle != null && handle.exists();
        }

        Entity entity() {
            return Objects.requireNonNull(entity);
        }

        Data holderOf(StateSlot<Entity, ?> slot) {
            return slot.hooks.builtIn ? data : ofAdded;
        }

        /** Is there such state to read, or some left in the entity that only reading can reset? */
        boolean concerns(StateSlot<Entity, ?> slot) {
            return (holderOf(slot).has(slot.name()) || (slot.hooks.clear == null && slot.peek(entity()) != null))
                    && (!isGone || slot.hooks.outlivesEntity);
        }
    }

    final StateReader reader;
    private final World world;
    private final List<Stored> all;

    StoredEntities(List<Data> entities, StateReader reader) {
        this.reader = reader;
        this.world = reader.world();
        all = new ArrayList<>(entities.size());
        entities.forEach(data -> all.add(new Stored(data, reader.handle(data, Entity.class))));
    }

    /** The existing entity objects that the data is to be read into. */
    Set<Object> handles() {
        Set<Object> kept = Collections.newSetFromMap(new IdentityHashMap<>(all.size()));
        for (Stored each : all) {
            Entity entity = reader.handle(each.data, Entity.class);
            if (entity != null) {
                kept.add(entity);
            }
        }
        return kept;
    }

    /** @param admit is given each entity, once it has its own values and before any feature's state is read */
    void read(Consumer<Entity> admit) {
        // The lab restores an empty world before every run.
        if (all.isEmpty()) {
            return;
        }
        List<String> fields = Stream.concat(
                        EntityState.FIELDS.stream(),
                        world.parts().ofEntities().stream()
                                .filter(slot -> slot.hooks.builtIn)
                                .map(StateSlot::name))
                .toList();
        forEach(each -> true, each -> {
            each.entity = EntityState.read(world, reader.only(each.data, fields), reader);
            long id = each.data.whole("id", 1, Long.MAX_VALUE);
            if (reader.entities.putIfAbsent(id, each.entity) != null) {
                throw new CantripException("another entity has the id " + id + " too.");
            }
            admit.accept(each.entity);
        });
        forEach(
                each -> !each.isGone && each.data.has("links"),
                each -> EntityState.readLinks(each.entity(), each.data, reader));
        forEach(each -> !each.wasLiving, each -> world.parts().clear(each.entity()));
        readStates();
        reader.links.forEach(Runnable::run);
    }

    /** Each feature reads for every entity before the next feature does, so it finds the earlier ones' state in place. */
    private void readStates() {
        List<StateSlot<Entity, ?>> slots = world.parts().ofEntities();
        List<StateSlot<Entity, ?>> added =
                slots.stream().filter(slot -> !slot.hooks.builtIn).toList();
        forEach(
                each -> each.data.has(FeatureStates.FIELD),
                each -> each.ofAdded = FeatureStates.current(added, each.data.child(FeatureStates.FIELD), reader));
        for (StateSlot<Entity, ?> slot : slots) {
            forEach(
                    each -> each.concerns(slot),
                    each -> FeatureStates.read(slot, each.entity(), each.holderOf(slot), reader));
        }
    }

    /** Recomputes what the rules now see differently. The first failure is thrown, whoever listens for errors. */
    void refresh(boolean fromOtherRules) {
        world.listeners().mute(true);
        world.recomputation().restoring = true;
        world.callStack().enterQuery();
        try {
            reader.attributes.invalidateOutdated(fromOtherRules);
            all.stream()
                    .filter(each -> !each.isGone)
                    .forEach(each -> EntityState.refresh(each.entity().attributes(), reader.isReload()));
            world.settle();
            reader.afterwards.forEach(Runnable::run);
        } finally {
            world.recomputation().restoring = false;
            world.listeners().mute(false);
            world.callStack().leave();
        }
    }

    /** Gives each entity that was stored alive and still is, with its stored record. */
    void forEachLiving(BiConsumer<Entity, Data> action) {
        for (Stored each : all) {
            if (!each.isGone && each.entity().exists()) {
                action.accept(each.entity(), each.data);
            }
        }
    }

    private void forEach(Predicate<Stored> which, Consumer<Stored> step) {
        for (int i = 0; i < all.size(); i++) {
            Stored each = all.get(i);
            if (!which.test(each)) {
                continue;
            }
            Data data = each.data;
            reader.at(data.origin(), each.name);
            reader.holderIsGone = each.isGone;
            reader.holderIsResumed = each.isResumed;
            try {
                step.accept(each);
            } catch (CantripException e) {
                throw e.at(data.origin())
                        .within("entity " + (data.has("name") ? Names.quote(data.text("name")) : "number " + (i + 1)));
            }
        }
    }
}
