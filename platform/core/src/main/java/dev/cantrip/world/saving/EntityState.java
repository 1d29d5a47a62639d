package dev.cantrip.world.saving;

import dev.cantrip.attribute.formula.Capture;
import dev.cantrip.attribute.formula.Formula;
import dev.cantrip.error.Names;
import dev.cantrip.store.Data;
import dev.cantrip.store.NameKind;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Registry;
import dev.cantrip.world.StateReader;
import dev.cantrip.world.StateWriter;
import dev.cantrip.world.World;
import dev.cantrip.world.parts.Life;
import dev.cantrip.world.rules.RulesVersion;
import dev.cantrip.world.values.Attributes;
import dev.cantrip.world.values.Captures;
import dev.cantrip.world.values.Cell;
import dev.cantrip.world.values.Slot;
import dev.cantrip.world.values.Values;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Writes and reads what an entity owns itself: its sets, values, tags and links. */
final class EntityState {
    static final List<String> FIELDS = List.of(
            "id",
            "name",
            "destroyed",
            "sets",
            "base",
            "current",
            "lastModifiers",
            "tags",
            "links",
            RulesVersion.FIELD,
            FeatureStates.FIELD);

    private EntityState() {}

    static Data write(Entity entity, StateWriter writer) {
        if (!entity.exists()) {
            return writeRemains(entity, writer).handle(entity);
        }
        Data data = writeValues(entity, writer, false)
                .handle(entity)
                .putAny("tags", writer.looseTags(entity.tagState().counts));
        Map<String, Entity> links = entity.links();
        return links.isEmpty() ? data : data.putAny("links", writeLinks(entity, links, writer));
    }

    private static Data writeLinks(Entity entity, Map<String, Entity> links, StateWriter writer) {
        Data data = new Data(links.size());
        links.forEach((name, other) -> {
            if (!writer.isExport || other.equals(entity)) {
                data.put(name, writer.id(other));
            }
        });
        return data;
    }

    /** What is left of it once it is destroyed, or would be if that were now. */
    static Data writeRemains(Entity entity, StateWriter writer) {
        Attributes attributes = entity.attributes();
        return writeValues(entity, writer, true)
                .putEach(
                        "lastModifiers",
                        (entity.exists() ? Captures.takeModified(attributes) : attributes.frozen()).values(),
                        Capture::toData)
                .putAny("tags", writer.tags(entity.tagState().counts()));
    }

    private static Data writeValues(Entity entity, StateWriter writer, boolean destroyed) {
        Attributes attributes = entity.attributes();
        String[] names = attributes.layout.storedNames;
        Object[] bases = attributes.layout.initialBases.clone();
        Data current = new Data(2);
        for (int i = 0; i < bases.length; i++) {
            double base = attributes.base(i);
            if (base != (Double) bases[i]) {
                bases[i] = base;
            }
            if (base != attributes.current(i)) {
                current.put(names[i], attributes.current(i));
            }
        }
        return new Data(8)
                .put("id", writer.id(entity))
                .put("name", entity.name())
                .putFlag("destroyed", destroyed)
                .putAny("sets", attributes.layout.setNames)
                .putAny("base", new Data(names, bases))
                .putAny("current", current);
    }

    /** Everything but its links, which need the other entities. */
    static Entity read(World world, Data data, StateReader reader) {
        Registry registry = world.registry();
        Entity entity = reader.handle(data, Entity.class);
        if (entity == null) {
            entity = new Entity(world, Names.check("an entity", data.text("name")), Values.none(registry));
        }
        entity.setLife(data.flag("destroyed") ? Life.DESTROYED : Life.ALIVE);
        String holder = entity.exists() ? entity.name() : "";
        entity.setAttributes(StoredValues.read(entity, data, reader));
        entity.tagState().counts =
                entity.exists() ? reader.tags(data.child("tags"), holder) : reader.pastTags(data.child("tags"));
        entity.tagState().last = null;
        entity.setLinks(Map.of());
        if (!entity.exists()) {
            entity.attributes()
                    .setFrozen(data.children("lastModifiers").stream()
                            .map(reader.attributes::capture)
                            .collect(Collectors.toMap(
                                    Capture::attribute, each -> each, (first, second) -> second, LinkedHashMap::new)));
        }
        return entity;
    }

    static void readLinks(Entity entity, Data data, StateReader reader) {
        Data links = reader.migration().withCurrentKeys(NameKind.LINK, null, data.child("links"));
        Map<String, Entity> read = new HashMap<>();
        for (int i = 0; i < links.size(); i++) {
            read.put(links.key(i), reader.entity(links, links.key(i)));
        }
        entity.setLinks(read);
    }

    /** Has values recomputed that other rules, or an edit, have left at odds with their bases, modifiers or bounds. */
    static void refresh(Attributes attributes, boolean all) {
        for (Slot slot : attributes.layout.slots) {
            Cell cell = attributes.cellIfAny(slot);
            double value = attributes.formula(slot, Formula.LAST_CHANNEL, null).result();
            if (!Double.isFinite(attributes.bound(slot, value))) {
                // It overflowed, was reported then, and keeps its last value.
                continue;
            }
            boolean hooked = slot.hooked.stream().anyMatch(set -> set.preChange != null);
            double expected = attributes.bound(slot, hooked ? attributes.current(slot) : value);
            // An initial value never went through preChange, and is not put through it now.
            boolean rehook =
                    all && hooked && (attributes.current(slot) != value || (cell != null && cell.isModified()));
            if (rehook || attributes.isBaseOutOfBounds(slot) || expected != attributes.current(slot)) {
                attributes.recomputation().baseChanged(attributes.cell(slot));
            }
        }
    }
}
