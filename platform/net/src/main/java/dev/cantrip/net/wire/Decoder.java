package dev.cantrip.net.wire;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Numbers;
import dev.cantrip.feature.net.Reasons;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Vec3;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Reads what an {@link Encoder} wrote, trusting none of it. Nothing is allocated for a length that the bytes do not
 * bear out, and every fault is a {@link CantripException}.
 */
public final class Decoder {
    /** Finds the entities that the bytes refer to. */
    public interface Entities {
        Entity withId(long id);

        /** Stands for one that is gone, of which only the name is known. */
        Entity gone(String name);
    }

    /** The highest id or age. Those above it are a client's own, for what it predicts. */
    static final long HIGHEST_ID = Long.MAX_VALUE / 4;

    static final int LONGEST_TEXT = 16 * 1024;

    private final byte[] bytes;
    private final int end;
    private final @Nullable Entities entities;
    private int at;

    public Decoder(byte[] bytes, @Nullable Entities entities) {
        this(bytes, 0, bytes.length, entities);
    }

    private Decoder(byte[] bytes, int from, int end, @Nullable Entities entities) {
        this.bytes = bytes;
        this.at = from;
        this.end = end;
        this.entities = entities;
    }

    public boolean hasMore() {
        return at < end;
    }

    /** Throws if anything is left over. */
    public void finish() {
        if (hasMore()) {
            throw new CantripException("It goes on past its end.");
        }
    }

    public long whole(long highest) {
        long value = 0;
        for (int shift = 0; shift < 63; shift += 7) {
            long next = fixed(1);
            value |= (next & 0x7F) << shift;
            if (next < 0x80) {
                if (value > highest) {
                    break;
                }
                return value;
            }
        }
        throw new CantripException("A number in it is over " + highest + ".");
    }

    public int integer(int highest) {
        return (int) whole(highest);
    }

    public long id() {
        return whole(HIGHEST_ID);
    }

    public boolean flag() {
        return whole(1) == 1;
    }

    public <E extends Enum<E>> E choice(E[] constants) {
        return constants[integer(constants.length - 1)];
    }

    /** Always finite. */
    public double number() {
        long head = whole(1L << 33);
        if ((head & 1) == 0) {
            return (double) ((head >>> 2) ^ -((head >>> 1) & 1));
        }
        if (head != Encoder.FLOAT && head != Encoder.DOUBLE) {
            throw new CantripException("A number in it has no known form.");
        }
        double value = head == Encoder.FLOAT
                ? Float.intBitsToFloat((int) fixed(Float.BYTES))
                : Double.longBitsToDouble(fixed(Double.BYTES));
        return Numbers.finite("A number in it", value) + 0.0;
    }

    public long fixed(int count) {
        long bits = 0;
        for (int i = skip(count); i < at; i++) {
            bits = bits << 8 | (bytes[i] & 0xFF);
        }
        return bits;
    }

    /** No bit from that count up may be set. */
    public BitSet mask(int count) {
        BitSet bits = new BitSet();
        long next = 0x80;
        for (int from = 0; next >= 0x80; from += 7) {
            next = fixed(1);
            for (int i = 0; i < 7; i++) {
                bits.set(from + i, (next >> i & 1) != 0);
            }
            if (from > count || bits.length() > count) {
                throw new CantripException("It has a part that the features here do not.");
            }
        }
        return bits;
    }

    public long signed() {
        return flag() ? ~whole(Long.MAX_VALUE) : whole(Long.MAX_VALUE);
    }

    public Vec3 vector() {
        return new Vec3(number(), number(), number());
    }

    public String text() {
        int length = integer(LONGEST_TEXT);
        return new String(bytes, skip(length), length, StandardCharsets.UTF_8);
    }

    /** Text to show, with a space for each control character. */
    public String sentence() {
        return Reasons.plain(text());
    }

    public @Nullable Entity entityOrNull() {
        long stored = id();
        if (stored == 0) {
            return null;
        }
        Entities known = Objects.requireNonNull(entities);
        return stored == 1 ? known.gone(text()) : known.withId(stored - 1);
    }

    public Entity entity() {
        Entity entity = entityOrNull();
        if (entity == null) {
            throw new CantripException("An entity is missing from it.");
        }
        return entity;
    }

    /** Each item must take a byte or more. */
    public <T> List<T> list(Supplier<T> item) {
        List<T> items = new ArrayList<>();
        for (int left = integer(Integer.MAX_VALUE); left > 0; left--) {
            items.add(item.get());
        }
        return items;
    }

    /** Steps over a block, and gives it to be read apart. */
    public Decoder block() {
        int from = skip(integer(Integer.MAX_VALUE));
        return new Decoder(bytes, from, at, entities);
    }

    /** A copy of a block. */
    public byte[] bytes() {
        int from = skip(integer(Integer.MAX_VALUE));
        return Arrays.copyOfRange(bytes, from, at);
    }

    private int skip(int count) {
        if (count > end - at) {
            throw new CantripException("It ends too soon.");
        }
        at += count;
        return at - count;
    }
}
