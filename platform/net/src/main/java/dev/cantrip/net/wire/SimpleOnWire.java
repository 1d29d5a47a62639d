package dev.cantrip.net.wire;

import dev.cantrip.clock.Flicks;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Numbers;
import dev.cantrip.feature.state.Codec;
import dev.cantrip.world.Entity;
import dev.cantrip.world.StateReader;
import dev.cantrip.world.Vec3;
import java.nio.charset.StandardCharsets;

/** A value that has no parts. A time is not held against the clock, since the two sides' clocks differ. */
final class SimpleOnWire extends WireCodec {
    private final Codec.Form form;

    /** The bounds of any form that is a whole number. */
    private final long min;

    private final long max;

    SimpleOnWire(Codec.Simple<?> codec) {
        form = codec.form();
        min = form == Codec.Form.SPAN ? Flicks.SHORTEST : codec.min();
        max = switch (form) {
            case AGE, OWN_AGE -> Decoder.HIGHEST_ID;
            case PAST, FUTURE, ENTITY_PAST, ENTITY_FUTURE, SPAN -> Flicks.LONGEST;
            default -> codec.max();
        };
    }

    @Override
    public void write(Object value, Encoder out) {
        switch (form) {
            case NUMBER -> out.number(Numbers.finite("A number in it", (Double) value));
            case FLAG -> out.flag((Boolean) value);
            case TEXT -> writeText((String) value, out);
            case VECTOR -> out.vector((Vec3) value);
            case ENTITY -> out.entity((Entity) value);
            default -> {
                long whole = inRange((Long) value);
                var unused = min < 0 ? out.signed(whole) : out.whole(whole);
            }
        }
    }

    @Override
    boolean isAboutEntities() {
        return form == Codec.Form.ENTITY;
    }

    static void writeText(String text, Encoder out) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        if (bytes.length > Decoder.LONGEST_TEXT) {
            throw new CantripException("A text in it is over the limit of 16 KB.");
        }
        out.block(bytes);
    }

    @Override
    public Object read(Decoder in, StateReader reader) {
        return switch (form) {
            case NUMBER -> in.number();
            case FLAG -> in.flag();
            case TEXT -> in.text();
            case VECTOR -> in.vector();
            case ENTITY -> in.entity();
            default -> inRange(min < 0 ? in.signed() : in.whole(Long.MAX_VALUE));
        };
    }

    private long inRange(long whole) {
        if (whole < min || whole > max) {
            throw new CantripException(
                    "A number in it is " + whole + ", which is not from " + min + " to " + max + ".");
        }
        return whole;
    }

    @Override
    public String layout() {
        return form + (form == Codec.Form.WHOLE ? " " + min + " " + max : "");
    }
}
