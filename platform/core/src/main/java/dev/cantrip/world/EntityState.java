package dev.cantrip.world;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.attribute.Capture;
import dev.cantrip.attribute.Formula;
import dev.cantrip.error.Names;
import dev.cantrip.store.Data;
import dev.cantrip.tag.TagCounts;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Writes and reads what an entity owns itself: its sets, values, tags and links. */
final class EntityState {
    static final List<String> FIELDS =
            List.of("id", "name", "destroyed", "sets", "base", "current", "lastModifiers", "tags", "links");

    private EntityState() {}

    static Data write(Entity entity, StateWriter writer) {
        Attributes attributes = entity.attributes;
        Data base = new Data(attributes.layout.slots.size());
        Data current = new Data();
        for (Slot slot : attributes.layout.slots) {
            base.put(slot.attribute.name(), attributes.base(slot));
            if (attributes.current(slot) != attributes.base(slot)) {
                current.put(slot.attribute.name(), attributes.current(slot));
            }
        }
        Data data = new Data(8)
                .handle(entity)
                .put("id", writer.id(entity))
                .put("name", entity.name())
                .putFlag("destroyed", !entity.exists())
                .putEach("sets", entity.sets(), AttributeSet::name)
                .putAny("base", base)
                .putAny("current", current);
        if (!entity.exists()) {
            return data.putEach("lastModifiers", attributes.frozen.values(), Capture::toData)
                    .putAny("tags", writer.tags(entity.tags.counts()));
        }
        Data loose = new Data();
        TagCounts counts = entity.tags.counts;
        counts.loose().forEach(tag -> loose.put(tag.name(), (long) counts.looseCount(tag)));
        Data links = new Data();
        entity.links().forEach((name, other) -> links.put(name, writer.id(other)));
        return data.putAny("tags", loose).putAny("links", links);
    }

    /** Everything but its links, which need the other entities. */
    static Entity read(World world, Data data, StateReader reader) {
        Registry registry = world.registry();
        Entity entity = reader.handle(data, Entity.class);
        if (entity == null) {
            entity = new Entity(
                    world, Names.check("an entity", data.text("name")), registry.layout(List.of()), new double[0]);
        }
        entity.life = data.flag("destroyed") ? Entity.Life.DESTROYED : Entity.Life.ALIVE;
        String holder = entity.exists() ? entity.name() : "";
        List<AttributeSet> sets = new ArrayList<>();
        for (String name : data.texts("sets")) {
            Optional.ofNullable(reader.rule(AttributeSet.KIND, name, entity)).ifPresent(sets::add);
        }
        Layout layout = registry.layout(List.copyOf(sets));
        entity.attributes = new Attributes(entity, layout, new double[2 * layout.slots.size()]);
        readValues(entity.attributes, data, reader, holder);
        entity.tags.counts =
                entity.exists() ? reader.tags(data.child("tags"), holder) : reader.pastTags(data.child("tags"));
        entity.tags.last = null;
        entity.links = Map.of();
        if (!entity.exists()) {
            entity.attributes.frozen = data.children("lastModifiers").stream()
                    .map(Capture::fromData)
                    .collect(Collectors.toMap(
                            Capture::attribute, each -> each, (first, second) -> second, LinkedHashMap::new));
        }
        return entity;
    }

    private static void readValues(Attributes attributes, Data data, StateReader reader, String holder) {
        Arrays.fill(attributes.values, Double.NaN);
        Data base = data.child("base");
        for (int i = 0; i < base.size(); i++) {
            Slot slot = slot(attributes.layout, base.key(i), i, reader);
            if (slot != null) {
                attributes.setBase(slot, base.number(i));
                attributes.setCurrent(slot, base.number(i));
            } else if (attributes.entity.exists()) {
                Attribute lost = Attribute.of(base.key(i));
                boolean withItsSet = attributes
                        .entity
                        .world()
                        .registry()
                        .find(AttributeSet.KIND, lost.set())
                        .isEmpty();
                reader.gone(
                        "attribute " + Names.quote(lost.name()),
                        withItsSet ? "" : holder,
                        Names.hint(
                                lost.name(),
                                attributes.layout.names.stream()
                                        .map(Attribute::name)
                                        .toList()));
            }
        }
        Data current = data.child("current");
        for (int i = 0; i < current.size(); i++) {
            Slot slot = slot(attributes.layout, current.key(i), -1, reader);
            if (slot != null) {
                attributes.setCurrent(slot, current.number(i));
            } else if (attributes.entity.exists()) {
                reader.gone("attribute " + Names.quote(current.key(i)), "", "");
            }
        }
        for (Slot slot : attributes.layout.slots) {
            if (Double.isNaN(attributes.base(slot))) {
                attributes.setBase(slot, slot.options.base());
                attributes.setCurrent(slot, slot.options.base());
                Sets.rootQuietly(attributes, slot);
            }
        }
    }

    /** An attribute that has moved to another of the entity's sets keeps its value. */
    private static @Nullable Slot slot(Layout layout, String name, int likelyIndex, StateReader reader) {
        if (likelyIndex >= 0
                && likelyIndex < layout.names.size()
                && layout.names.get(likelyIndex).name().equals(name)) {
            return layout.slots.get(likelyIndex);
        }
        Attribute attribute = reader.attribute(name);
        Slot slot = layout.find(attribute);
        return slot != null ? slot : layout.find(Attribute.of(attribute.shortName()));
    }

    static void readLinks(Entity entity, Data data, StateReader reader) {
        Data links = data.child("links");
        entity.links = links.size() == 0 ? Map.of() : new HashMap<>();
        for (int i = 0; i < links.size(); i++) {
            entity.links.put(links.key(i), reader.entity(links, links.key(i)));
        }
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
                    all && hooked && (attributes.current(slot) != value || (cell != null && !cell.modifiers.isEmpty()));
            if (rehook || attributes.isBaseOutOfBounds(slot) || expected != attributes.current(slot)) {
                attributes.recomputation().baseChanged(attributes.cell(slot));
            }
        }
    }
}
