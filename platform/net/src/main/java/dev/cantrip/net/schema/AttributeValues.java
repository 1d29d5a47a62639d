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
import dev.cantrip.world.values.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * An entity's sets, and the values of those attributes that one audience sees, as they were last sent or received.
 * They travel one by one. An instance never changes.
 */
public final class AttributeValues {
    public static final AttributeValues NONE = new AttributeValues(null);

    /** NaN where a value is not known. Null until the sets are. */
    private final @Nullable Values values;

    private AttributeValues(@Nullable Values values) {
        this.values = values;
    }

    /** All that a client's entity, or a copy of it, has now. */
    public static AttributeValues of(Entity entity) {
        return new AttributeValues(entity.attributes().copy());
    }

    /** A new entity that is in no world, with these values and no modifiers. */
    public Entity copyOf(Entity entity) {
        Values own = values != null ? values.copy() : Values.none(entity.world().registry());
        Entity copy = new Entity(entity.world(), entity.name(), own);
        copy.setAge(entity.age());
        return copy;
    }

    /** Writes how the entity differs from these, if it does, and returns what the other side will then have. */
    public AttributeValues writeChanges(Entity entity, Replicate audience, Encoder out) {
        Attributes now = entity.attributes();
        Values sent = values != null && values.layout.equals(now.layout) ? values : null;
        if (sent != null && sent.isSameAs(now)) {
            return this;
        }
        boolean begun = sent == null;
        if (sent == null) {
            out.flag(true).list(now.layout.sets, set -> out.text(set.name())).whole(now.layout.slots.size());
        }
        for (Slot slot : now.layout.slots) {
            double base = now.base(slot);
            double current = now.current(slot);
            boolean same = sent != null && base == sent.base(slot) && current == sent.current(slot);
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
        return new AttributeValues(now.copy());
    }

    /** These, after what {@link #writeChanges} wrote. */
    public AttributeValues read(Decoder in, Registry registry, Replicate audience) {
        Values read = values == null ? null : values.copy();
        if (in.flag()) {
            Layout next = registry.layout(List.copyOf(in.list(() -> registry.get(AttributeSet.KIND, in.text()))));
            if (in.integer(Integer.MAX_VALUE) != next.slots.size()) {
                throw new CantripException("Its sets have other attributes than they have here.");
            }
            read = Values.unknown(next);
        }
        if (read == null) {
            throw new CantripException("It has values before any sets.");
        }
        while (in.hasMore()) {
            int head = in.integer(2 * read.layout.slots.size() - 1);
            Slot slot = read.layout.slots.get(head / 2);
            if (slot.options.audience() != audience) {
                throw new CantripException("It replicates " + slot.attribute + " otherwise than the rules here.");
            }
            read.putBoth(slot, in.number());
            if (head % 2 == 1) {
                read.putCurrent(slot, in.number());
            }
        }
        return new AttributeValues(read);
    }

    /** These, and those that the owner alone is sent. */
    public AttributeValues with(AttributeValues own) {
        if (values == null || own.values == null || !values.layout.equals(own.values.layout)) {
            return this;
        }
        Values both = values.copy();
        for (Slot slot : both.layout.slots) {
            if (Double.isNaN(both.base(slot))) {
                both.putBoth(slot, own.values.base(slot));
                both.putCurrent(slot, own.values.current(slot));
            }
        }
        return new AttributeValues(both);
    }

    /** The attributes whose current value is known in both, and differs. */
    public List<Attribute> changedSince(AttributeValues earlier) {
        if (values == null || earlier.values == null) {
            return List.of();
        }
        List<Attribute> changed = new ArrayList<>();
        for (Slot slot : values.layout.slots) {
            Slot was = earlier.values.layout.find(slot.attribute);
            if (was != null && Math.abs(values.current(slot) - earlier.values.current(was)) > 0) {
                changed.add(slot.attribute);
            }
        }
        return changed;
    }

    /** Makes a client's entity read so. What is not known cannot be read, and as a bound it holds nothing back. */
    public void show(Entity entity) {
        if (values == null) {
            return;
        }
        Attributes before = entity.attributes();
        Attributes after = new Attributes(entity, values.copy());
        entity.setAttributes(after);
        List<Slot> slots = after.layout.slots;
        if (slots.stream().anyMatch(slot -> Double.isNaN(after.base(slot)))) {
            after.setSent(slots.stream()
                    .filter(slot -> !Double.isNaN(after.base(slot)))
                    .map(slot -> slot.attribute)
                    .toList());
        }
        for (Slot slot : slots) {
            boolean known = !Double.isNaN(after.base(slot));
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
