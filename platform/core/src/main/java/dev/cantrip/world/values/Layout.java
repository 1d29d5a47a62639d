package dev.cantrip.world.values;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.attribute.AttributeOptions;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.world.AttributeSet;
import dev.cantrip.world.Registry;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Where the attributes of a list of sets sit in an entity's array. Entities with the same sets share one. Names are
 * found in an open-addressed table by their precomputed hash, so a definition needs no linking to a game.
 */
public final class Layout {
    public final List<AttributeSet> sets;
    public final List<Slot> slots = new ArrayList<>();
    /** Each slot after those that bound it. */
    public final List<Slot> boundsFirst = new ArrayList<>();

    public final List<Attribute> names;

    /** The same as text, and the names of the sets, which every stored entity with this layout shares. */
    public final String[] storedNames;

    public final List<String> setNames;

    /** Each slot's initial base as a {@code Double}. Most entities still have most of them when they are stored. */
    public final Object[] initialBases;

    private final Map<String, AttributeSet> heldAs = new HashMap<>();

    /** Each slot is here twice if it goes by its short name too. */
    private final @Nullable Slot[] table;

    public Layout(List<AttributeSet> sets, Registry registry) {
        this.sets = sets;
        Map<String, List<Slot>> byShortName = new LinkedHashMap<>();
        Map<Slot, Map<String, Slot>> relatives = new HashMap<>();
        for (AttributeSet set : sets) {
            Map<String, Slot> family = place(set, set.family(registry));
            family.forEach((name, slot) -> {
                byShortName.computeIfAbsent(name, key -> new ArrayList<>()).add(slot);
                relatives.put(slot, family);
            });
        }
        names = slots.stream().map(slot -> slot.attribute).toList();
        storedNames = names.stream().map(Attribute::name).toArray(String[]::new);
        setNames = sets.stream().map(AttributeSet::name).toList();
        initialBases = slots.stream().map(slot -> slot.options.base() + 0.0).toArray();
        table = new Slot[Integer.highestOneBit(slots.size() * 32 + 1)];
        slots.forEach(slot -> enter(slot.attribute, slot));
        byShortName.forEach((name, sharing) -> {
            if (sharing.size() == 1) {
                sharing.get(0).allowShortName();
                enter(Attribute.of(name), sharing.get(0));
            }
        });
        for (Slot slot : slots) {
            Map<String, Slot> family = Objects.requireNonNull(relatives.get(slot));
            slot.min = bound(slot, slot.options.minAttribute(), family);
            slot.max = bound(slot, slot.options.maxAttribute(), family);
        }
        orderBounds();
    }

    private Map<String, Slot> place(AttributeSet set, List<AttributeSet> family) {
        Map<String, Slot> placed = new LinkedHashMap<>();
        for (int i = 0; i < family.size(); i++) {
            AttributeSet member = family.get(i);
            AttributeSet holder = heldAs.put(member.name(), set);
            if (holder != null) {
                throw new CantripException(
                                holder.equals(set)
                                        ? "An entity cannot have " + set + " twice."
                                        : "An entity cannot have both " + Names.quote(holder.name()) + " and "
                                                + Names.quote(set.name()) + ": they are of one family, "
                                                + Names.quote(member.name()) + ".")
                        .about(set.name());
            }
            for (Map.Entry<String, AttributeOptions> each : member.attributes().entrySet()) {
                Slot slot = new Slot(
                        slots.size(),
                        member.attribute(each.getKey()),
                        each.getValue(),
                        family.subList(i, family.size()));
                Slot inherited = placed.put(each.getKey(), slot);
                if (inherited != null) {
                    throw member.mistakeIn("declares " + Names.quote(each.getKey()) + ", which it inherits from "
                                    + Names.quote(inherited.attribute.set()) + ".")
                            .about(each.getKey());
                }
                slots.add(slot);
            }
        }
        return placed;
    }

    private void enter(Attribute key, Slot slot) {
        int index = key.hashCode() & (table.length - 1);
        while (table[index] != null) {
            index = (index + 1) & (table.length - 1);
        }
        table[index] = slot;
    }

    /** A short name means the set's own attribute if it has one. One that names an absent attribute is no bound. */
    private @Nullable Slot bound(Slot bounded, @Nullable Attribute name, Map<String, Slot> family) {
        if (name == null) {
            return null;
        }
        Slot bound = family.getOrDefault(name.name(), find(name));
        if (bound == null && !sharing(name).isEmpty()) {
            throw missing("The entity that " + bounded.attribute + " is bounded on", name);
        }
        if (bound != null && !bound.bounds.contains(bounded)) {
            bound.bounds.add(bounded);
            bound.boundsOthers = true;
        }
        return bound;
    }

    private void orderBounds() {
        int[] waiting = new int[slots.size()];
        slots.forEach(slot -> slot.bounds.forEach(bounded -> waiting[bounded.index]++));
        slots.stream().filter(slot -> waiting[slot.index] == 0).forEach(boundsFirst::add);
        for (int i = 0; i < boundsFirst.size(); i++) {
            for (Slot bounded : boundsFirst.get(i).bounds) {
                if (--waiting[bounded.index] == 0) {
                    boundsFirst.add(bounded);
                }
            }
        }
        if (boundsFirst.size() < slots.size()) {
            throw new CantripException(slots.stream()
                    .filter(slot -> waiting[slot.index] > 0 && !slot.bounds.isEmpty())
                    .map(slot -> slot.attribute.name())
                    .collect(Collectors.joining(", ", "These attributes' bounds form a cycle: ", ".")));
        }
    }

    public @Nullable Slot find(Attribute attribute) {
        Slot slot = table[attribute.hashCode() & (table.length - 1)];
        return slot == null || slot.goesBy(attribute) ? slot : findPastOthers(attribute);
    }

    private @Nullable Slot findPastOthers(Attribute attribute) {
        for (int index = attribute.hashCode() + 1; ; index++) {
            Slot slot = table[index & (table.length - 1)];
            if (slot == null || slot.goesBy(attribute)) {
                return slot;
            }
        }
    }

    /** True also of a short name that two sets share. */
    public boolean has(Attribute attribute) {
        return find(attribute) != null || !sharing(attribute).isEmpty();
    }

    public boolean hasSet(String name) {
        return heldAs.containsKey(name);
    }

    /** The set that is, or extends, this one. */
    @Nullable
    AttributeSet holderOf(String name) {
        return heldAs.get(name);
    }

    CantripException missing(String owner, Attribute attribute) {
        List<String> sharing = sharing(attribute);
        if (!sharing.isEmpty()) {
            return new CantripException(owner + " has more than one " + Names.quote(attribute.name()) + ": write "
                            + sharing.stream().map(Names::quote).collect(Collectors.joining(" or ")) + ".")
                    .about(attribute.name());
        }
        List<String> known = names.stream()
                .map(each -> attribute.set().isEmpty() ? each.shortName() : each.name())
                .distinct()
                .toList();
        return Names.unknown(owner + " has no attribute", attribute.name(), known);
    }

    private List<String> sharing(Attribute attribute) {
        return names.stream().filter(attribute::overlaps).map(Attribute::name).toList();
    }
}
