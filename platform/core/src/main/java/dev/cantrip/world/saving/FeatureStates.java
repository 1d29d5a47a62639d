package dev.cantrip.world.saving;

import dev.cantrip.store.Data;
import dev.cantrip.store.Name;
import dev.cantrip.store.NameKind;
import dev.cantrip.world.Entity;
import dev.cantrip.world.StateReader;
import dev.cantrip.world.StateWriter;
import dev.cantrip.world.parts.StateSlot;
import java.util.Comparator;
import java.util.List;

/** Writes and reads the state that features keep, each piece under its name. */
public final class FeatureStates {
    /** Where an entity or a player stores the state of features that are not built in. */
    public static final String FIELD = "subsystems";

    private FeatureStates() {}

    /** By name, so that the data does not depend on the order of the features. */
    public static <O> Data write(List<StateSlot<O, ?>> slots, O owner, StateWriter writer) {
        Data data = new Data();
        slots.stream()
                .filter(StateSlot::isStored)
                .sorted(Comparator.comparing(StateSlot::name))
                .forEach(slot -> put(data, slot, owner, writer));
        return data;
    }

    /** A built-in feature's state is a field of the entity's own record. */
    static void write(Data data, Entity entity, StateWriter writer) {
        List<StateSlot<Entity, ?>> slots = entity.world().parts().ofEntities();
        Data added = new Data();
        for (int i = 0; i < slots.size(); i++) {
            StateSlot<Entity, ?> slot = slots.get(i);
            if (slot.peek(entity) != null && (entity.exists() || slot.hooks.outlivesEntity)) {
                put(slot.hooks.builtIn ? data : added, slot, entity, writer);
            }
        }
        data.putAny(FIELD, added);
    }

    private static <O> void put(Data data, StateSlot<O, ?> slot, O owner, StateWriter writer) {
        Data own = slot.write(owner, writer);
        if (own != null) {
            data.put(slot.name(), own);
        }
    }

    /** Loads one owner's states. {@code holder} is how a sentence refers to that owner. */
    public static <O> void read(List<StateSlot<O, ?>> slots, O owner, String holder, Data stored, StateReader reader) {
        reader.at(stored.origin(), holder);
        Data data = current(slots, stored, reader);
        slots.forEach(slot -> read(slot, owner, data, reader));
    }

    static <O> void read(StateSlot<O, ?> slot, O owner, Data data, StateReader reader) {
        slot.read(owner, data.has(slot.name()) ? data.child(slot.name()) : null, reader);
    }

    /** The stored states under the names of today. It notes the loss of each that no feature declares. */
    static <O> Data current(List<StateSlot<O, ?>> slots, Data stored, StateReader reader) {
        Data data = reader.migration().withCurrentKeys(NameKind.SUBSYSTEM, null, stored);
        for (int i = 0; i < data.size(); i++) {
            String name = data.key(i);
            if (slots.stream().noneMatch(slot -> slot.isStored() && slot.name().equals(name))) {
                reader.drop(Name.of(NameKind.SUBSYSTEM, name));
            }
        }
        return data;
    }
}
