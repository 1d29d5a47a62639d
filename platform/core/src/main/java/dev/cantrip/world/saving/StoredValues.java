package dev.cantrip.world.saving;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.store.Data;
import dev.cantrip.store.Name;
import dev.cantrip.store.NameKind;
import dev.cantrip.world.AttributeSet;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Registry;
import dev.cantrip.world.StateReader;
import dev.cantrip.world.values.Attributes;
import dev.cantrip.world.values.Layout;
import dev.cantrip.world.values.Sets;
import dev.cantrip.world.values.Slot;
import dev.cantrip.world.values.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Fits one entity's stored sets and attribute values to the rules in force. */
final class StoredValues {
    private final Entity entity;
    private final Registry registry;
    private final StateReader reader;
    private final Data base;
    private final List<String> storedSets;
    private final List<String> lostSets = new ArrayList<>();
    private final Layout layout;

    private StoredValues(Entity entity, Data data, StateReader reader) {
        this.entity = entity;
        this.registry = entity.world().registry();
        this.reader = reader;
        this.base = data.child("base");
        this.storedSets = data.texts("sets");
        List<AttributeSet> sets = new ArrayList<>();
        for (String name : storedSets) {
            AttributeSet set = reader.rule(AttributeSet.KIND, name);
            if (set == null) {
                lostSets.add(name);
            } else if (!sets.contains(set) || !reader.migration().renamesAny(NameKind.ATTRIBUTE_SET)) {
                // Two sets that are renamed to one become one.
                sets.add(set);
            }
        }
        if (sets.size() > 1 && reader.mode != ReadMode.SAME_RULES) {
            // A set that another has come to extend lives on as a part of that one.
            List<AttributeSet> ancestors = sets.stream()
                    .filter(set -> set.parent().isPresent())
                    .flatMap(set -> set.family(registry).stream().filter(each -> !each.equals(set)))
                    .toList();
            sets.removeAll(ancestors);
        }
        if (reader.migration().renamesAny(NameKind.ATTRIBUTE)) {
            addSetsMovedTo(sets);
        }
        layout = registry.layout(List.copyOf(sets));
    }

    static Attributes read(Entity entity, Data data, StateReader reader) {
        Layout layout = entity.attributes().layout;
        Data base = data.child("base");
        if (reader.isUnderSameRules() && base.sharesKeys(layout.storedNames)) {
            return unchanged(entity, layout, base, data.child("current"));
        }
        return new StoredValues(entity, data, reader).read(data.child("current"));
    }

    /** The entity still has the layout that it was written with, so nothing needs fitting. Both records are in its order. */
    private static Attributes unchanged(Entity entity, Layout layout, Data base, Data current) {
        double[] bases = new double[base.size()];
        for (int i = 0; i < bases.length; i++) {
            bases[i] = base.number(i) + 0.0;
        }
        Values values = new Values(layout, bases);
        for (int i = 0, differing = 0; differing < current.size(); i++) {
            if (current.key(differing).equals(base.key(i))) {
                values.putCurrent(layout.slots.get(i), current.number(differing++));
            }
        }
        return new Attributes(entity, values);
    }

    /** An entity gains the set that one of its attributes is renamed into. */
    private void addSetsMovedTo(List<AttributeSet> sets) {
        for (int i = 0; i < base.size(); i++) {
            String was = reader.migration()
                    .current(NameKind.ATTRIBUTE_SET, Attribute.of(base.key(i)).set());
            String now = reader.attributes.current(base.key(i)).set();
            if (!now.equals(was) && !registry.layout(List.copyOf(sets)).hasSet(now)) {
                registry.find(AttributeSet.KIND, now).ifPresent(sets::add);
            }
        }
    }

    private Attributes read(Data current) {
        Attributes attributes = new Attributes(entity, Values.unknown(layout));
        for (int i = 0; i < base.size(); i++) {
            Slot slot = slot(base.key(i), i);
            if (slot == null) {
                drop(base.key(i));
            } else if (Double.isNaN(attributes.base(slot))) {
                attributes.setBoth(slot, base.number(i));
            } else {
                throw reader.migration().clash(firstIn(slot), StoredAttributes.nameOf(base.key(i)));
            }
        }
        for (int i = 0; i < current.size(); i++) {
            Slot slot = slot(current.key(i), -1);
            if (slot == null) {
                drop(current.key(i));
            } else {
                attributes.setCurrent(slot, current.number(i));
            }
        }
        if (reader.mode != ReadMode.SAME_RULES) {
            reader.clamps.remember(attributes);
        }
        for (Slot slot : layout.slots) {
            if (Double.isNaN(attributes.base(slot))) {
                attributes.setBoth(slot, slot.round(slot.options.base()));
                Sets.rootQuietly(attributes, slot);
            }
        }
        return attributes;
    }

    /** An attribute that has moved to another of the entity's sets keeps its value, unless that set had its own. */
    private @Nullable Slot slot(String stored, int likelyIndex) {
        if (likelyIndex >= 0
                && likelyIndex < layout.names.size()
                && layout.names.get(likelyIndex).name().equals(stored)) {
            return layout.slots.get(likelyIndex);
        }
        Attribute attribute = reader.attributes.current(stored);
        Slot slot = layout.find(attribute);
        if (slot != null) {
            return slot;
        }
        Slot namesake = layout.find(Attribute.of(attribute.shortName()));
        for (int i = 0; namesake != null && i < base.size(); i++) {
            if (reader.attributes.current(base.key(i)).equals(namesake.attribute)) {
                return null;
            }
        }
        return namesake;
    }

    private Name firstIn(Slot slot) {
        int i = 0;
        while (!Objects.equals(slot(base.key(i), -1), slot)) {
            i++;
        }
        return StoredAttributes.nameOf(base.key(i));
    }

    /** The loss of a set stands for that of its attributes, the inherited ones too. */
    private void drop(String stored) {
        if (entity.exists() && (lostSets.isEmpty() || !lostSets.containsAll(possibleHolders(stored)))) {
            reader.migration().drop(StoredAttributes.nameOf(stored), entity.name());
        }
    }

    /** The stored sets that an attribute may have come with. Values are stored set by set, each after its ancestors. */
    private List<String> possibleHolders(String stored) {
        int first = 0;
        boolean passed = false;
        for (int i = 0; i < base.size(); i++) {
            int holder = storedSets.indexOf(Attribute.of(base.key(i)).set());
            if (base.key(i).equals(stored) && holder >= 0) {
                return List.of(storedSets.get(holder));
            }
            passed |= base.key(i).equals(stored);
            if (holder >= 0 && passed) {
                return storedSets.subList(Math.min(first, holder), holder + 1);
            }
            first = holder >= 0 ? holder + 1 : first;
        }
        return first < storedSets.size() ? storedSets.subList(first, storedSets.size()) : storedSets;
    }
}
