package dev.cantrip.net.schema;

import dev.cantrip.attribute.Replicate;
import dev.cantrip.error.CantripException;
import dev.cantrip.feature.state.Codec;
import dev.cantrip.feature.state.RecordCodec;
import dev.cantrip.net.wire.Decoder;
import dev.cantrip.net.wire.Encoder;
import dev.cantrip.net.wire.WireCodec;
import dev.cantrip.world.StateReader;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One field of a state's own record: the unit that is compared, and sent whole when it differs. It is in a frame's shared
 * part, in its owner's personal part, or in both if something further in is for the owner alone.
 */
public final class SentField {
    /** What an optional field that has no value is read as. */
    enum Absent {
        VALUE
    }

    private static final byte[] ABSENT = {0};

    /** Its place among the fields of all its owner's states. */
    public final int index;

    /** Its state's place. */
    public final int state;

    /** The bytes that need not be sent to a client which has had none, or null if any must be. */
    public final byte @Nullable [] initial;

    private final Replicate audience;
    private final boolean visibleWithEffects;
    private final @Nullable RecordCodec<Object> record;
    private final RecordCodec.@Nullable Field field;
    private final WireCodec toAll;
    private final WireCodec toOwner;
    private final boolean differsForOwner;

    /** An optional field starts with a flag, unless it is a collection, whose count says as much. */
    private final boolean flagged;

    SentField(
            SentState<?> of,
            int index,
            Replicate audience,
            Codec<?> codec,
            @Nullable RecordCodec<Object> record,
            RecordCodec.@Nullable Field field) {
        this.index = index;
        this.audience = audience;
        this.record = record;
        this.field = field;
        state = of.index;
        visibleWithEffects = of.access.isVisibleWithEffects();
        toAll = WireCodec.of(codec, false);
        toOwner = WireCodec.of(codec, true);
        differsForOwner = of.hasMoreForOwner || !toAll.layout().equals(toOwner.layout());
        boolean optional = field != null && !field.required();
        boolean collection = codec instanceof Codec.ListOf<?> || codec instanceof Codec.ByName<?>;
        flagged = field != null && optional && !(collection && field.absent() == null);
        initial = optional && !of.access.isLoaded() ? ABSENT : null;
    }

    public boolean isIn(boolean personal, boolean effectsVisibleToAll) {
        boolean shared = audience == Replicate.ALL || (visibleWithEffects && effectsVisibleToAll);
        return personal ? !shared || differsForOwner : shared;
    }

    /** Its part of what {@link SentState#describe} gave. */
    public @Nullable Object valueIn(Object described) {
        return record == null || field == null ? described : record.get(described, field);
    }

    /** Does one object always have the same bytes? */
    public boolean isImmutable() {
        return field != null && field.immutable();
    }

    public void write(@Nullable Object value, boolean personal, Encoder out) {
        WireCodec wire = personal ? toOwner : toAll;
        if (record != null
                && field != null
                && !field.required()
                && (record.isAbsent(field, value) || (value != null && wire.isUnseen(value, out)))) {
            out.whole(0);
        } else if (value == null) {
            throw new CantripException("A field is null, so it must be optional.");
        } else {
            wire.write(value, flagged ? out.flag(true) : out);
        }
    }

    public Object read(Decoder in, boolean personal, StateReader reader) {
        WireCodec wire = personal ? toOwner : toAll;
        if (!flagged) {
            return wire.readPresent(in, reader);
        }
        Object value = in.flag() ? wire.read(in, reader) : null;
        return value != null ? value : Absent.VALUE;
    }

    int component() {
        return Objects.requireNonNull(field).index();
    }

    String layout() {
        return (field == null ? "" : field.name()) + " " + audience + visibleWithEffects + differsForOwner + flagged
                + toAll.layout() + toOwner.layout();
    }
}
