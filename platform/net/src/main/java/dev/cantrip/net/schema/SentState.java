package dev.cantrip.net.schema;

import dev.cantrip.attribute.Replicate;
import dev.cantrip.error.CantripException;
import dev.cantrip.feature.state.Codec;
import dev.cantrip.feature.state.RecordCodec;
import dev.cantrip.world.StateReader;
import dev.cantrip.world.parts.StoredForm;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One state, taken apart into the fields that travel and put together again. One that is not a record is one field. */
public final class SentState<O> {
    public final StateAccess<O> access;

    /** Its place among its owner's states. */
    public final int index;

    public final List<SentField> fields = new ArrayList<>();

    /** Its owner may be sent what is concealed from others. */
    final boolean hasMoreForOwner;

    private final Concealer concealer;
    private final @Nullable RecordCodec<Object> record;

    @SuppressWarnings("unchecked") // The record codec is given only what its own conversions give.
    SentState(StateAccess<O> access, int index, int firstField, Schema schema) {
        concealer = schema.concealerOf(access.codec());
        hasMoreForOwner = schema.hasOwnersTags && !concealer.isIdle();
        this.access = access;
        this.index = index;
        record = StoredForm.innermost(access.codec()) instanceof RecordCodec<?> inner
                ? (RecordCodec<Object>) inner
                : null;
        if (record == null) {
            if (access.audience() != Replicate.NONE) {
                fields.add(new SentField(this, firstField, access.audience(), access.codec(), null, null));
            }
            return;
        }
        for (RecordCodec.Field field : record.fields()) {
            Replicate audience = Objects.requireNonNullElse(field.audience(), access.audience());
            if (audience != Replicate.NONE) {
                fields.add(new SentField(this, firstField + fields.size(), audience, field.codec(), record, field));
            }
        }
    }

    /** Does that part of the frames have any of it? */
    public boolean isIn(boolean personal, boolean effectsVisibleToAll) {
        for (int i = 0; i < fields.size(); i++) {
            if (fields.get(i).isIn(personal, effectsVisibleToAll)) {
                return true;
            }
        }
        return false;
    }

    /** On a server: what its fields are written from, for one part of the frames. Null if the owner has no such state. */
    public @Nullable Object describe(O owner, boolean personal) {
        Object value = concealer.conceal(access.describe(owner), personal);
        return value == null || record == null ? value : unwrap(access.codec(), value);
    }

    /**
     * On a client: the value to show, which has passed the codec's checks.
     *
     * @param received gives a field's value, or null if the client has none
     */
    public Object assemble(O owner, Function<SentField, @Nullable Object> received, StateReader reader) {
        RecordCodec<Object> codec = record;
        if (codec == null) {
            Object whole = received.apply(fields.get(0));
            return whole != null ? whole : blankOfOneField(owner, reader);
        }
        @Nullable Object[] components = new Object[codec.fields().size()];
        fields.forEach(field -> components[field.component()] = received.apply(field));
        boolean complete = Arrays.stream(components).allMatch(Objects::nonNull);
        Object blank = complete || !access.isLoaded() ? null : unwrap(access.codec(), access.blank(owner, reader));
        Object made = codec.make(field -> {
            Object value = components[field.index()];
            if (value == null && blank != null) {
                return codec.get(blank, field);
            }
            return value == null || value.equals(SentField.Absent.VALUE) ? codec.absent(field) : value;
        });
        Object value = wrap(access.codec(), made, reader);
        if (value == null) {
            throw new CantripException("What it has for the " + access.name() + " has no meaning here.");
        }
        return value;
    }

    /** A state that is shown its own way and is not a record is a list or a map, which is then empty. */
    private Object blankOfOneField(O owner, StateReader reader) {
        if (access.isLoaded()) {
            return access.blank(owner, reader);
        }
        boolean isList = StoredForm.innermost(access.codec()) instanceof Codec.ListOf<?>;
        return Objects.requireNonNull(wrap(access.codec(), isList ? new ArrayList<>() : new LinkedHashMap<>(), reader));
    }

    @SuppressWarnings("unchecked") // A codec is given only values of its own type.
    private static Object unwrap(Codec<?> codec, Object value) {
        return codec instanceof Codec.Converted<?, ?> converted
                ? unwrap(
                        converted.stored(),
                        ((Codec.Converted<Object, ?>) converted).write().apply(value))
                : value;
    }

    @SuppressWarnings("unchecked") // Each codec gives its own type.
    private static @Nullable Object wrap(Codec<?> codec, Object innermost, StateReader reader) {
        if (codec instanceof Codec.Converted<?, ?> converted) {
            Object stored = wrap(converted.stored(), innermost, reader);
            return stored == null
                    ? null
                    : ((Codec.Converted<?, Object>) converted).read().apply(stored, reader);
        }
        return innermost;
    }
}
