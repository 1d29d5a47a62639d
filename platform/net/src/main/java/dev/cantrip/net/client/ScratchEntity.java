package dev.cantrip.net.client;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.attribute.Op;
import dev.cantrip.attribute.formula.Formula;
import dev.cantrip.net.schema.Schema;
import dev.cantrip.net.schema.SentState;
import dev.cantrip.net.wire.Untrusted;
import dev.cantrip.world.Entity;
import dev.cantrip.world.values.Attributes;
import dev.cantrip.world.values.Shares;
import dev.cantrip.world.values.Slot;
import dev.cantrip.world.values.Values;
import java.util.function.Consumer;

/**
 * A copy of a client's own entity, as the server last described it, for predictions to change. One is made afresh
 * whenever either changes, so nothing is ever undone.
 *
 * <p>A client is never sent a modifier's magnitude, which could give a hidden value away. So the copy works an attribute
 * out with the modifiers that it can compute itself, and moves the server's value by as much as that result moves. Where
 * it can compute every modifier, that is just what the server will get.
 */
final class ScratchEntity {
    final Entity entity;

    private final Attributes attributes;

    /** The server's values, and what the copy worked each current one out to be before any prediction. */
    private final Values given;

    private final double[] worked;

    /** Events must be dropped while this, or any change to it, runs. */
    ScratchEntity(Received<Entity> record) {
        entity = record.values().copyOf(record.owner);
        attributes = entity.attributes();
        for (SentState<Entity> state : record.states.all) {
            if (isPredictable(state)) {
                state.access.show(entity, record.assembled(state), Untrusted.reader(entity.world()));
                state.access.complete(entity, record.owner);
            }
        }
        given = attributes.copy();
        worked = new double[attributes.layout.slots.size()];
        attributes.layout.slots.forEach(slot -> worked[slot.index] = work(slot));
    }

    static boolean isPredictable(SentState<Entity> state) {
        return state.index == Schema.TAGS || state.access.isPredicted();
    }

    void change(Consumer<Entity> change) {
        Values before = attributes.copy();
        change.accept(entity);
        for (Slot slot : attributes.layout.boundsFirst) {
            if (!Double.isNaN(attributes.base(slot))) {
                double base = attributes.base(slot);
                if (slot.keepsShare && slot.max != null) {
                    base = Shares.keep(base, before.current(slot.max), attributes.current(slot.max));
                }
                attributes.setBase(slot, attributes.bound(slot, base));
                double servers = given.current(slot);
                double now = work(slot);
                double moved = now == worked[slot.index]
                        ? servers
                        : attributes.bound(slot, now + (servers - worked[slot.index]));
                attributes.setCurrent(slot, Double.isFinite(moved) ? moved : servers);
            }
        }
    }

    /** One executed change to a copy, with no hook. It does nothing to a value that is not known. */
    static void execute(Entity copy, Attribute attribute, Op op, double magnitude) {
        Attributes attributes = copy.attributes();
        Slot slot = attributes.layout.find(attribute);
        double base = slot == null ? Double.NaN : op.apply(attributes.base(slot), magnitude);
        if (slot != null && Double.isFinite(base) && !Double.isNaN(attributes.base(slot))) {
            attributes.setBase(slot, attributes.bound(slot, base));
        }
    }

    /** A bound that is not known is NaN, which holds nothing back. */
    private double work(Slot slot) {
        return attributes.bound(
                slot, attributes.formula(slot, Formula.LAST_CHANNEL, null).result());
    }
}
