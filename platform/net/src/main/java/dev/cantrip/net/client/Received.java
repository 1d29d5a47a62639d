package dev.cantrip.net.client;

import dev.cantrip.attribute.Replicate;
import dev.cantrip.error.CantripException;
import dev.cantrip.net.schema.AttributeValues;
import dev.cantrip.net.schema.Schema;
import dev.cantrip.net.schema.SentField;
import dev.cantrip.net.schema.SentState;
import dev.cantrip.net.schema.SentStates;
import dev.cantrip.net.schema.StateAccess;
import dev.cantrip.net.wire.Decoder;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Registry;
import dev.cantrip.world.StateReader;
import java.util.BitSet;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What a client has been told of one entity, player or world. A frame changes only a {@linkplain #next copy}. */
final class Received<O> {
    final O owner;
    final SentStates<O> states;

    /** The states that differ from those of the record that this was copied from, and whether the values do. */
    final BitSet changed = new BitSet();

    boolean valuesChanged;

    /** For each state, the value to show; null until any of it arrives. */
    final @Nullable Object[] assembled;

    /** For each field, what each part of the frames has given; null if it has given nothing. */
    private final @Nullable Object[] shared;

    private final @Nullable Object[] personal;
    private AttributeValues sharedValues = AttributeValues.NONE;
    private AttributeValues personalValues = AttributeValues.NONE;

    Received(O owner, SentStates<O> states) {
        this.owner = owner;
        this.states = states;
        assembled = new Object[states.all.size()];
        shared = new Object[states.fields.size()];
        personal = new Object[shared.length];
    }

    Received<O> next() {
        Received<O> next = new Received<>(owner, states);
        System.arraycopy(assembled, 0, next.assembled, 0, assembled.length);
        System.arraycopy(shared, 0, next.shared, 0, shared.length);
        System.arraycopy(personal, 0, next.personal, 0, personal.length);
        next.sharedValues = sharedValues;
        next.personalValues = personalValues;
        return next;
    }

    AttributeValues values() {
        return sharedValues.with(personalValues);
    }

    /** Reads a mask, and what it says follows. */
    void read(Decoder in, boolean isPersonal, boolean effectsVisibleToAll, StateReader reader) {
        BitSet mask = in.mask(states.fields.size() + 1);
        if (mask.get(SentStates.VALUES)) {
            Registry registry = reader.world().registry();
            valuesChanged = true;
            if (isPersonal) {
                personalValues = personalValues.read(in.block(), registry, Replicate.OWNER);
            } else {
                sharedValues = sharedValues.read(in.block(), registry, Replicate.ALL);
            }
        }
        for (int bit = mask.nextSetBit(1); bit >= 0; bit = mask.nextSetBit(bit + 1)) {
            SentField field = states.fields.get(bit - 1);
            if (!field.isIn(isPersonal, effectsVisibleToAll)) {
                throw new CantripException("It has a field in a part of the frame where that does not travel.");
            }
            (isPersonal ? personal : shared)[field.index] = field.read(in, isPersonal, reader);
            changed.set(field.state);
        }
    }

    /** The client no longer owns it. */
    void forgetPersonal() {
        personalValues = AttributeValues.NONE;
        valuesChanged = true;
        states.fields.forEach(field -> forget(personal, field));
        // What was predicted of it must go too.
        states.all.stream().filter(state -> state.access.isPredicted()).forEach(state -> changed.set(state.index));
        if (owner instanceof Entity) {
            changed.set(Schema.TAGS);
        }
    }

    /** A full frame is about to replace all that the client has. */
    void forgetAll() {
        sharedValues = AttributeValues.NONE;
        personalValues = AttributeValues.NONE;
        states.fields.forEach(field -> {
            forget(shared, field);
            forget(personal, field);
        });
    }

    /** Its entity is destroyed. Only its values, its tags, and state that is loaded as a save is, stay as they stood. */
    void forgetWhatEnds() {
        for (SentField field : states.fields) {
            StateAccess<O> access = states.all.get(field.state).access;
            if (field.state != Schema.TAGS && !access.isLoaded()) {
                forget(shared, field);
            }
            // Nobody owns it now, so its last tags are those that everyone is sent.
            if (!access.isLoaded()) {
                forget(personal, field);
            }
            if (access.isPredicted() || field.state == Schema.TAGS) {
                changed.set(field.state);
            }
        }
        valuesChanged = true;
    }

    private void forget(@Nullable Object[] fields, SentField field) {
        if (fields[field.index] != null) {
            fields[field.index] = null;
            changed.set(field.state);
        }
    }

    /** Puts each changed state together, which checks it. A client's own entity needs all that it may predict. */
    void assemble(boolean isOwnEntity, StateReader reader) {
        for (SentState<O> state : states.all) {
            boolean predictable = isOwnEntity && (state.index == Schema.TAGS || state.access.isPredicted());
            if (changed.get(state.index) || (predictable && assembled[state.index] == null)) {
                assembled[state.index] = state.assemble(
                        owner,
                        field -> personal[field.index] != null ? personal[field.index] : shared[field.index],
                        reader);
            }
        }
    }

    Object assembled(SentState<O> state) {
        return Objects.requireNonNull(assembled[state.index]);
    }

    /** Shows what has changed. */
    void show(Mirror mirror) {
        if (valuesChanged && owner instanceof Entity entity) {
            mirror.show(entity, values());
        }
        changed.stream().mapToObj(states.all::get).forEach(state -> mirror.show(state, owner, assembled(state)));
    }
}
