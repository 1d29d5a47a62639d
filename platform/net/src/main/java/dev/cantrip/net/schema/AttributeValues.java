package dev.cantrip.net.schema;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.attribute.Op;
import dev.cantrip.attribute.Replicate;
import dev.cantrip.error.CantripException;
import dev.cantrip.net.wire.Decoder;
import dev.cantrip.net.wire.Encoder;
import dev.cantrip.world.AttributeEvent;
import dev.cantrip.world.AttributeSet;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Registry;
import dev.cantrip.world.values.Attributes;
import dev.cantrip.world.values.LastingModifier;
import dev.cantrip.world.values.Layout;
import dev.cantrip.world.values.Read;
import dev.cantrip.world.values.Slot;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * An entity's sets, and the values of those attributes that one audience sees, as they were last sent or received.
 * They travel one by one. An instance never changes.
 */
public final class AttributeValues {
    public static final AttributeValues NONE = new AttributeValues(null, new double[0]);

    private final @Nullable Layout layout;
    /** Base and current for each slot, as in {@link Attributes}. NaN where the value is not known. */
    private final double[] numbers;

    private AttributeValues(@Nullable Layout layout, double[] numbers) {
        this.layout = layout;
        this.numbers = numbers;
    }

    /** All that a client's entity, or a copy of it, has now. */
    public static AttributeValues of(Entity entity) {
        return new AttributeValues(
                entity.attributes().layout, entity.attributes().values.clone());
    }

    /** A new entity that is in no world, with these values and no modifiers. */
    public Entity copyOf(Entity entity) {
        Layout sets = layout != null ? layout : entity.world().registry().layout(List.of());
        Entity copy = new Entity(entity.world(), entity.name(), sets, numbers.clone());
        copy.setAge(entity.age());
        return copy;
    }

    /** Writes how the entity differs from these, if it does, and returns what the other side will then have. */
    public AttributeValues writeChanges(Entity entity, Replicate audience, Encoder out) {
        Attributes now = entity.attributes();
        boolean sameSets = now.layout.equals(layout);
        if (sameSets && Arrays.equals(numbers, now.values)) {
            return this;
        }
        boolean begun = !sameSets;
        if (!sameSets) {
            out.flag(true).list(now.layout.sets, set -> out.text(set.name())).whole(now.layout.slots.size());
        }
        for (Slot slot : now.layout.slots) {
            double base = now.base(slot);
            double current = now.current(slot);
            boolean same = sameSets && base == numbers[2 * slot.index] && current == numbers[2 * slot.index + 1];
            if (!same && slot.options.audience() == audience) {
                if (!begun) {
                    begun = true;
                    out.flag(false);
                }
                out.whole(2L * slot.index + (current == base ? 0 : 1)).number(base);
                if (current != base) {
                    out.number(current);
                }
            }
        }
        return new AttributeValues(now.layout, now.values.clone());
    }

    /** These, after what {@link #writeChanges} wrote. */
    public AttributeValues read(Decoder in, Registry registry, Replicate audience) {
        Layout next = layout;
        double[] read = numbers.clone();
        if (in.flag()) {
            next = registry.layout(List.copyOf(in.list(() -> registry.get(AttributeSet.KIND, in.text()))));
            if (in.integer(Integer.MAX_VALUE) != next.slots.size()) {
                throw new CantripException("Its sets have other attributes than they have here.");
            }
            read = new double[2 * next.slots.size()];
            Arrays.fill(read, Double.NaN);
        }
        if (next == null) {
            throw new CantripException("It has values before any sets.");
        }
        while (in.hasMore()) {
            int head = in.integer(read.length - 1);
            Slot slot = next.slots.get(head / 2);
            if (slot.options.audience() != audience) {
                throw new CantripException("It replicates " + slot.attribute + " otherwise than the rules here.");
            }
            read[2 * slot.index] = in.number();
            read[2 * slot.index + 1] = head % 2 == 0 ? read[2 * slot.index] : in.number();
        }
        return new AttributeValues(next, read);
    }

    /** These, and those that the owner alone is sent. */
    public AttributeValues with(AttributeValues own) {
        if (layout == null || !layout.equals(own.layout)) {
            return this;
        }
        double[] both = new double[numbers.length];
        Arrays.setAll(both, i -> Double.isNaN(numbers[i]) ? own.numbers[i] : numbers[i]);
        return new AttributeValues(layout, both);
    }

    /** The attributes whose current value is known in both, and differs. */
    public List<Attribute> changedSince(AttributeValues earlier) {
        List<Attribute> changed = new ArrayList<>();
        for (Slot slot : layout == null ? List.<Slot>of() : layout.slots) {
            Slot was = earlier.layout == null ? null : earlier.layout.find(slot.attribute);
            if (was != null && Math.abs(numbers[2 * slot.index + 1] - earlier.numbers[2 * was.index + 1]) > 0) {
                changed.add(slot.attribute);
            }
        }
        return changed;
    }

    /** Makes a client's entity read so. What is not known cannot be read, and as a bound it holds nothing back. */
    public void show(Entity entity) {
        if (layout == null) {
            return;
        }
        Attributes before = entity.attributes();
        Attributes after = new Attributes(entity, layout, new double[numbers.length]);
        entity.setAttributes(after);
        if (Arrays.stream(numbers).anyMatch(Double::isNaN)) {
            after.sent = layout.slots.stream()
                    .filter(slot -> !Double.isNaN(numbers[2 * slot.index]))
                    .map(slot -> slot.attribute)
                    .toList();
        }
        for (Slot slot : layout.slots) {
            boolean known = !Double.isNaN(numbers[2 * slot.index]);
            after.setBase(slot, numbers[2 * slot.index]);
            after.setCurrent(slot, numbers[2 * slot.index + 1]);
            double now = after.current(slot);
            if (known && now != after.base(slot)) {
                new ServersModifiers(entity, slot.attribute).restore(now, 1, true, false);
            }
            Slot was = before.layout.find(slot.attribute);
            if (known && was != null && before.current(was) != now && before.isSent(slot.attribute)) {
                entity.world().emit(new AttributeEvent(entity, slot.name(), before.current(was), now, ""));
            }
        }
    }

    /** Stands for the modifiers that only the server has, so that calculations and explanations see their result. */
    private static final class ServersModifiers extends LastingModifier {
        private static final Form SHAPE = new Form("the server", 0, Op.OVERRIDE, 0, null, null, List.of());

        ServersModifiers(Entity entity, Attribute attribute) {
            super(entity, attribute, SHAPE);
            attach();
        }

        @Override
        protected long age() {
            return 0;
        }

        @Override
        protected double compute(Set<Read> reads) {
            return magnitude();
        }

        @Override
        protected String whyWithdrawn() {
            return "";
        }
    }
}
