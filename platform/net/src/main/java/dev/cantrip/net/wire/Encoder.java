package dev.cantrip.net.wire;

import dev.cantrip.world.Entity;
import dev.cantrip.world.Vec3;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.function.Consumer;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** Writes the values of docs/protocol.md into a buffer that can be used again. A {@link Decoder} reads them. */
public final class Encoder {
    /** In place of an id: the other side can know the entity only by name, or must not know of it at all. */
    public static final long BY_NAME = 0;

    public static final long UNSEEN = -1;

    static final int FLOAT = 1;
    static final int DOUBLE = 3;

    private final ToLongFunction<Entity> ids;
    private byte[] bytes = new byte[64];
    private int size;

    /** The function gives an entity's id, {@link #BY_NAME} or {@link #UNSEEN}. */
    public Encoder(ToLongFunction<Entity> ids) {
        this.ids = ids;
    }

    public Encoder() {
        this(entity -> BY_NAME);
    }

    /** 0 or more. */
    public Encoder whole(long value) {
        makeRoom(10);
        long left = value;
        for (; (left & ~0x7FL) != 0; left >>>= 7) {
            bytes[size++] = (byte) (left | 0x80);
        }
        bytes[size++] = (byte) left;
        return this;
    }

    public Encoder flag(boolean value) {
        return whole(value ? 1 : 0);
    }

    @SuppressWarnings("EnumOrdinal") // The protocol's version covers the order.
    public Encoder choice(Enum<?> value) {
        return whole(value.ordinal());
    }

    /** In the shortest of three forms that holds it exactly. */
    public Encoder number(double value) {
        long rounded = (int) value;
        if (rounded == value) {
            return whole(((rounded << 1) ^ (rounded >> 63)) << 1);
        }
        return (float) value == value
                ? whole(FLOAT).fixed(Float.floatToIntBits((float) value), Float.BYTES)
                : whole(DOUBLE).fixed(Double.doubleToLongBits(value), Double.BYTES);
    }

    /** The lowest bytes of a number, highest first. */
    public Encoder fixed(long bits, int count) {
        makeRoom(count);
        for (int i = count - 1; i >= 0; i--) {
            bytes[size++] = (byte) (bits >>> (8 * i));
        }
        return this;
    }

    /** Seven bits a byte, as a whole is, but of any length. */
    public Encoder mask(BitSet bits) {
        for (int from = 0; from == 0 || from < bits.length(); from += 7) {
            int next = from + 7 < bits.length() ? 0x80 : 0;
            for (int i = bits.nextSetBit(from); i >= 0 && i < from + 7; i = bits.nextSetBit(i + 1)) {
                next |= 1 << (i - from);
            }
            fixed(next, 1);
        }
        return this;
    }

    /** Any whole number, in few bytes if it is near 0. */
    public Encoder signed(long value) {
        return flag(value < 0).whole(value < 0 ? ~value : value);
    }

    public Encoder vector(Vec3 value) {
        return number(value.x()).number(value.y()).number(value.z());
    }

    public Encoder text(String value) {
        return block(value.getBytes(StandardCharsets.UTF_8));
    }

    public Encoder entity(@Nullable Entity entity) {
        if (entity == null) {
            return whole(0);
        }
        long id = ids.applyAsLong(entity);
        return id > 0 ? whole(id + 1) : whole(1).text(id == UNSEEN ? "unseen" : entity.name());
    }

    public boolean hides(Entity entity) {
        return ids.applyAsLong(entity) == UNSEEN;
    }

    public <T> Encoder list(Collection<T> items, Consumer<T> each) {
        whole(items.size());
        items.forEach(each);
        return this;
    }

    /** Bytes, after their length. */
    public Encoder block(byte[] block) {
        return whole(block.length).append(block, 0, block.length);
    }

    public Encoder append(Encoder other) {
        return append(other.bytes, 0, other.size);
    }

    public Encoder append(byte[] more, int from, int count) {
        makeRoom(count);
        System.arraycopy(more, from, bytes, size, count);
        size += count;
        return this;
    }

    public int size() {
        return size;
    }

    /** Is that just what has been written? */
    public boolean holds(byte[] other) {
        return Arrays.equals(bytes, 0, size, other, 0, other.length);
    }

    public byte[] toBytes() {
        return Arrays.copyOf(bytes, size);
    }

    public Encoder clear() {
        size = 0;
        return this;
    }

    private void makeRoom(int more) {
        if (size + more > bytes.length) {
            bytes = Arrays.copyOf(bytes, Math.max(size + more, 2 * size));
        }
    }
}
