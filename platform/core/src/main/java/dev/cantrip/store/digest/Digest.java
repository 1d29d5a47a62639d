package dev.cantrip.store.digest;

import dev.cantrip.store.Data;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;

/** Measures data: its hash, and roughly how much memory it holds. */
public final class Digest {
    private final MessageDigest sha;
    private final ByteBuffer word = ByteBuffer.allocate(9);

    private Digest(MessageDigest sha) {
        this.sha = sha;
    }

    /** 32 hexadecimal digits that are equal for equal data. */
    public static String hash(Data data) {
        try {
            Digest digest = new Digest(MessageDigest.getInstance("SHA-256"));
            digest.add(data);
            return HexFormat.of().formatHex(digest.sha.digest(), 0, 16);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every JDK has SHA-256.", e);
        }
    }

    /** An estimate, in bytes. Text is not counted, since it is shared with the rules. */
    public static long weight(Object value) {
        long bytes = 0;
        if (value instanceof Data data) {
            bytes = 128 + 12L * data.size();
            for (int i = 0; i < data.size(); i++) {
                bytes += weight(data.value(i));
            }
        } else if (value instanceof List<?> list) {
            bytes = 48;
            for (Object item : list) {
                bytes += 4 + weight(item);
            }
        } else if (value instanceof Number) {
            bytes = 24;
        }
        return bytes;
    }

    private void add(Object value) {
        if (value instanceof Data data) {
            add('{', data.size());
            for (int i = 0; i < data.size(); i++) {
                add(data.key(i));
                add(data.value(i));
            }
        } else if (value instanceof List<?> list) {
            add('[', list.size());
            list.forEach(this::add);
        } else if (value instanceof Double number) {
            add('d', Double.doubleToLongBits(number));
        } else if (value instanceof Long whole) {
            add('l', whole);
        } else if (value instanceof Boolean flag) {
            add('b', flag ? 1 : 0);
        } else {
            byte[] text = ((String) value).getBytes(StandardCharsets.UTF_8);
            add('"', text.length);
            sha.update(text);
        }
    }

    private void add(char type, long bits) {
        sha.update(word.clear().put((byte) type).putLong(bits).flip());
    }
}
