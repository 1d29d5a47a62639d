package dev.cantrip.lab.spark.relay;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputFilter;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.io.UncheckedIOException;

/** Java's serialisation, of plain data. Both ends run the same classes, since those travel with the job. */
public final class Bytes {
    private static final ObjectInputFilter PLAIN_DATA =
            ObjectInputFilter.Config.createFilter("dev.cantrip.**;java.lang.*;java.util.*;java.time.*;!*");

    private Bytes() {}

    public static byte[] of(Serializable data) {
        var bytes = new ByteArrayOutputStream();
        try (var out = new ObjectOutputStream(bytes)) {
            out.writeObject(data);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    public static <T> T read(byte[] bytes, Class<T> type) {
        try (var in = new ObjectInputStream(new ByteArrayInputStream(bytes))) {
            in.setObjectInputFilter(PLAIN_DATA);
            return type.cast(in.readObject());
        } catch (IOException | ClassNotFoundException e) {
            throw new IllegalStateException("These bytes are no " + type.getSimpleName() + ": " + e, e);
        }
    }
}
