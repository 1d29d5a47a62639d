package dev.cantrip.net.server;

import dev.cantrip.attribute.Replicate;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Origin;
import dev.cantrip.net.schema.AttributeValues;
import dev.cantrip.net.schema.SentField;
import dev.cantrip.net.schema.SentState;
import dev.cantrip.net.schema.SentStates;
import dev.cantrip.world.Entity;
import dev.cantrip.world.World;
import java.util.Arrays;
import java.util.Collections;
import java.util.Objects;
import java.util.Set;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** What one part of the frames has carried of one entity, player or world: the shared part, or its owner's own. */
final class LastSent<O> {
    private static final byte[] NOTHING = {};

    final O owner;

    private final SentStates<O> states;
    private final boolean personal;
    private final byte[] @Nullable [] bytes;
    private final @Nullable Object[] immutables;
    private AttributeValues values = AttributeValues.NONE;

    /** The entities that its fields have ever named. It is null until one has. */
    private @Nullable Set<Entity> mentioned;

    LastSent(O owner, SentStates<O> states, boolean personal) {
        this.owner = owner;
        this.states = states;
        this.personal = personal;
        bytes = new byte[states.fields.size()][];
        immutables = new Object[bytes.length];
        states.fields.forEach(field -> bytes[field.index] = field.initial);
    }

    /** For a client that has some state already, so that even a field without a value must be sent. */
    static <O> LastSent<O> unknown(O owner, SentStates<O> states) {
        LastSent<O> sent = new LastSent<>(owner, states, false);
        Arrays.fill(sent.bytes, null);
        return sent;
    }

    boolean hasMentionedAny() {
        return mentioned != null;
    }

    boolean hasMentioned(Entity entity) {
        return mentioned != null && mentioned.contains(entity);
    }

    /**
     * Compares what is marked with what was last sent, writes the differences to the buffers, and records them as sent.
     *
     * @return whether anything does
     */
    boolean findChanges(Marks marks, ChangeBuffers work) {
        work.mask.clear();
        work.fields.clear();
        if (marks.values && owner instanceof Entity entity) {
            values = values.writeChanges(entity, personal ? Replicate.OWNER : Replicate.ALL, work.begin());
            if (work.scratch.size() > 0) {
                work.mask.set(SentStates.VALUES);
                work.fields.whole(work.scratch.size()).append(work.scratch);
            }
        }
        for (int i = marks.states.nextSetBit(0); i >= 0; i = marks.states.nextSetBit(i + 1)) {
            SentState<O> state = states.all.get(i);
            if (state.isIn(personal, work.effectsVisibleToAll)) {
                findChanges(state, work);
            }
        }
        return !work.mask.isEmpty();
    }

    /** A state that fails is reported, and clients keep what they have of it. */
    private void findChanges(SentState<O> state, ChangeBuffers work) {
        try {
            Object described = state.describe(owner, personal);
            for (int i = 0; described != null && i < state.fields.size(); i++) {
                SentField field = state.fields.get(i);
                if (field.isIn(personal, work.effectsVisibleToAll)) {
                    keepIfChanged(field, field.valueIn(described), work);
                }
            }
        } catch (RuntimeException e) {
            work.failures.accept(CantripException.failure(
                    "Sending the " + state.access.name() + (owner instanceof World ? "" : " of " + owner),
                    Origin.UNKNOWN,
                    e));
        }
    }

    @SuppressWarnings("ReferenceEquality")
    private void keepIfChanged(SentField field, @Nullable Object value, ChangeBuffers work) {
        if (value != null && value == immutables[field.index]) {
            return;
        }
        field.write(value, personal, work.begin());
        immutables[field.index] = field.isImmutable() && work.mentioned.isEmpty() ? value : null;
        if (!work.mentioned.isEmpty()) {
            mentioned = mentioned != null ? mentioned : Collections.newSetFromMap(new WeakHashMap<>(2));
            mentioned.addAll(work.mentioned);
        }
        if (!work.scratch.holds(Objects.requireNonNullElse(bytes[field.index], NOTHING))) {
            bytes[field.index] = work.scratch.toBytes();
            work.mask.set(field.index + 1);
            work.fields.append(work.scratch);
        }
    }
}
