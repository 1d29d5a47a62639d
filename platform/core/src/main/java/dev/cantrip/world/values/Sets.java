package dev.cantrip.world.values;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.attribute.formula.Formula;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.error.Numbers;
import dev.cantrip.world.AttributeSet;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Registry;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Gives an entity its first values, and changes its sets while the world runs. */
public final class Sets {
    private Sets() {}

    /** Values for a layout: those given, else the defaults. Current values are held to their constant bounds. */
    public static Values initialValues(
            Registry registry, String owner, Layout layout, Map<Attribute, ? extends Number> given) {
        Values values = Values.unknown(layout);
        layout.slots.forEach(slot -> values.putBoth(slot, slot.options.base()));
        given.forEach((attribute, value) -> {
            Slot slot = layout.find(attribute);
            if (slot == null) {
                throw registry.explained(layout.missing(owner, attribute));
            }
            values.putBoth(slot, Numbers.finite(attribute.name(), value.doubleValue()));
        });
        for (Slot slot : layout.slots) {
            double base = slot.round(values.base(slot));
            values.putBoth(slot, base);
            values.putCurrent(slot, Formula.bound(base, slot.options.min(), slot.options.max()));
        }
        return values;
    }

    /** Holds current values to every bound before anything reads them, and returns the values as they then are. */
    public static Values beginSpawning(Attributes attributes) {
        attributes.spawning = true;
        attributes.inSpawn = true;
        for (Slot slot : attributes.layout.boundsFirst) {
            attributes.setCurrent(slot, attributes.bound(slot, attributes.base(slot)));
        }
        return attributes.copy();
    }

    /** Bounds the base values, once all initial values and effects are in. Listeners hear of it only if they heard the value rise or fall. */
    public static void finishSpawning(Attributes attributes, Values initial) {
        attributes.spawning = false;
        for (Slot slot : attributes.layout.boundsFirst) {
            if (attributes.isBaseOutOfBounds(slot)
                    || attributes.bound(slot, attributes.current(slot)) != attributes.current(slot)) {
                Slot was = initial.layout.find(slot.attribute);
                Cell cell = attributes.cell(slot);
                cell.quiet = was == null || initial.current(was) == attributes.current(slot);
                attributes.recomputation().baseChanged(cell);
            }
        }
        attributes.recomputation().settle();
    }

    public static void add(Entity entity, String name, Map<Attribute, ? extends Number> given) {
        Registry registry = entity.world().registry();
        AttributeSet set = registry.get(AttributeSet.KIND, name);
        entity.world().callStack().profiler.reached(set);
        Layout own = registry.layout(List.of(set));
        Layout next = registry.layout(Stream.concat(entity.attributes().layout.sets.stream(), Stream.of(set))
                .toList());
        Values added = initialValues(registry, set.toString(), own, given);
        if (entity.isChangeable()) {
            Values values = Values.unknown(next);
            values.putAll(entity.attributes());
            values.putAll(added);
            entity.world().callStack().run("", () -> change(entity.attributes(), values));
        }
    }

    public static void remove(Entity entity, String name) {
        Registry registry = entity.world().registry();
        Attributes attributes = entity.attributes();
        AttributeSet set = registry.get(AttributeSet.KIND, name);
        if (!entity.isChangeable()) {
            return;
        }
        if (!attributes.layout.sets.contains(set)) {
            AttributeSet holder = attributes.layout.holderOf(name);
            throw new CantripException(entity.name()
                            + (holder == null
                                    ? " has no " + set + "."
                                    : " has " + set + " only as a part of " + Names.quote(holder.name())
                                            + ": remove that."))
                    .about(name);
        }
        Layout next = registry.layout(attributes.layout.sets.stream()
                .filter(each -> !each.equals(set))
                .toList());
        Values values = Values.unknown(next);
        values.putAll(attributes);
        entity.world().callStack().run("", () -> change(attributes, values));
    }

    private static void change(Attributes attributes, Values values) {
        Layout earlier = attributes.layout;
        Recomputation recomputation = attributes.recomputation();
        attributes.rearrange(values);
        for (Slot slot : attributes.layout.slots) {
            Slot was = earlier.find(slot.attribute);
            if (was == null) {
                rootQuietly(attributes, slot);
                attributes.cell(slot).modifiers().stream()
                        .filter(each -> !each.reads().isEmpty() || Double.isNaN(each.magnitude))
                        .forEach(recomputation::root);
            } else if ((was.min == null) != (slot.min == null) || (was.max == null) != (slot.max == null)) {
                recomputation.baseChanged(attributes.cell(slot));
            }
        }
        attributes.cells().stream()
                .filter(cell -> cell.slot == null && earlier.find(cell.attribute) != null)
                .forEach(recomputation::baseChanged);
        Watchers.setsChanged(attributes.entity);
        recomputation.settle();
    }

    public static void rootQuietly(Attributes attributes, Slot slot) {
        Cell cell = attributes.cell(slot);
        cell.quiet = true;
        attributes.recomputation().baseChanged(cell);
    }
}
