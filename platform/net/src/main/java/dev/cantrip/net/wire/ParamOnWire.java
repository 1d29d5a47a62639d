package dev.cantrip.net.wire;

import dev.cantrip.error.CantripException;
import dev.cantrip.feature.state.Codecs;
import dev.cantrip.world.StateReader;
import java.util.List;
import java.util.stream.Stream;

/** A param's value: which type it is, and then the value. A request has no way to say a type, so it holds only numbers. */
final class ParamOnWire extends WireCodec {
    private static final List<WireCodec> TYPES = Stream.of(Codecs.NUMBER, Codecs.FLAG, Codecs.TEXT, Codecs.ENTITY)
            .map(codec -> of(codec, true))
            .toList();
    private static final int NUMBER = 0;
    private static final int FLAG = 1;
    private static final int TEXT = 2;
    private static final int ENTITY = 3;

    private final boolean inRequest;

    ParamOnWire(boolean inRequest) {
        this.inRequest = inRequest;
    }

    @Override
    public void write(Object value, Encoder out) {
        int type = value instanceof Double
                ? NUMBER
                : value instanceof Boolean ? FLAG : value instanceof String ? TEXT : ENTITY;
        if (!inRequest) {
            out.whole(type);
        } else if (type != NUMBER) {
            throw new CantripException("A param that a client sends must be a number.");
        }
        TYPES.get(type).write(value, out);
    }

    @Override
    boolean isAboutEntities() {
        return true;
    }

    @Override
    public Object read(Decoder in, StateReader reader) {
        return TYPES.get(inRequest ? NUMBER : in.integer(ENTITY)).readPresent(in, reader);
    }

    @Override
    public String layout() {
        return inRequest ? "NUMBER" : "PARAM";
    }
}
