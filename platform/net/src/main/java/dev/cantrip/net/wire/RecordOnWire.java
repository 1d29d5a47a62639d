package dev.cantrip.net.wire;

import dev.cantrip.attribute.Replicate;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.feature.state.RecordCodec;
import dev.cantrip.world.StateReader;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A record: a mask of the optional fields that it has, and then the fields that its audience is sent. */
final class RecordOnWire<R> extends WireCodec {
    private final RecordCodec<R> codec;
    private final List<RecordCodec.Field> fields;
    private final List<WireCodec> codecs;
    private final int optionals;

    /** A record with nothing else to write has an empty mask, so that a list's length is always borne out by bytes. */
    private final boolean masked;

    RecordOnWire(RecordCodec<R> codec, Recipient to) {
        this.codec = codec;
        boolean toOwner = to != Recipient.ANY_CLIENT;
        fields = codec.fields().stream()
                .filter(field -> field.audience() != Replicate.NONE && (toOwner || field.audience() != Replicate.OWNER))
                .toList();
        codecs = fields.stream().map(field -> of(field.codec(), to)).toList();
        optionals = (int) fields.stream().filter(field -> !field.required()).count();
        masked = optionals > 0 || fields.isEmpty();
    }

    @Override
    @SuppressWarnings("unchecked") // A codec is given only values of its own type.
    public void write(Object record, Encoder out) {
        @Nullable Object[] values = new Object[fields.size()];
        BitSet present = new BitSet(optionals);
        for (int i = 0, optional = 0; i < values.length; i++) {
            RecordCodec.Field field = fields.get(i);
            Object value = codec.get((R) record, field);
            if (field.required() && value == null) {
                throw new CantripException(Names.quote(field.name()) + " is null, so its field must be optional.");
            }
            boolean isLeftOut = !field.required()
                    && (value == null
                            || codec.isAbsent(field, value)
                            || codecs.get(i).isUnseen(value, out));
            values[i] = isLeftOut ? null : value;
            if (!field.required()) {
                present.set(optional++, values[i] != null);
            }
        }
        if (masked) {
            out.mask(present);
        }
        for (int i = 0; i < values.length; i++) {
            Object value = values[i];
            if (value != null) {
                codecs.get(i).write(value, out);
            }
        }
    }

    @Override
    boolean isAboutEntities() {
        return !fields.isEmpty() && fields.get(0).required() && codecs.get(0).isAboutEntities();
    }

    @Override
    @SuppressWarnings("unchecked") // A codec is given only values of its own type.
    public boolean isUnseen(Object record, Encoder out) {
        Object first = isAboutEntities() ? codec.get((R) record, fields.get(0)) : null;
        return first != null && codecs.get(0).isUnseen(first, out);
    }

    @Override
    public @Nullable Object read(Decoder in, StateReader reader) {
        BitSet present = masked ? in.mask(optionals) : new BitSet(0);
        @Nullable Object[] components = new Object[codec.fields().size()];
        boolean dropped = false;
        for (int i = 0, optional = 0; i < fields.size(); i++) {
            RecordCodec.Field field = fields.get(i);
            if (field.required() || present.get(optional++)) {
                components[field.index()] = codecs.get(i).read(in, reader);
                dropped |= field.required() && components[field.index()] == null;
            }
        }
        return dropped
                ? null
                : codec.make(
                        field -> components[field.index()] != null ? components[field.index()] : codec.absent(field));
    }

    @Override
    public String layout() {
        return IntStream.range(0, fields.size())
                .mapToObj(i -> fields.get(i).name()
                        + (fields.get(i).required() ? ":" : "?")
                        + codecs.get(i).layout())
                .collect(Collectors.joining(",", "{", "}"));
    }
}
