package dev.cantrip.data;

import com.glaforge.i18n.io.SmartEncodingInputStream;
import dev.cantrip.error.Internal;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Turns the bytes of a user's script or data file into text. */
@Internal
public final class TextFile {
    private static final Charset WINDOWS_1252 = Charset.forName("windows-1252");

    /** The library does not look at this many bytes at the end of its buffer. */
    private static final int UNSEEN = 6;

    private TextFile() {}

    /** By its byte-order mark; else as UTF-8, if it is valid as that; else as Windows-1252. */
    public static String read(Path file) throws IOException {
        return decode(Files.readAllBytes(file), null);
    }

    /** With no encoding, one is chosen as in {@link #read}. */
    static String decode(byte[] bytes, @Nullable Charset encoding) throws IOException {
        if (encoding != null) {
            String text = new String(bytes, encoding);
            return text.startsWith("\ufeff") ? text.substring(1) : text;
        }
        try (var in = new SmartEncodingInputStream(
                new ByteArrayInputStream(bytes), bytes.length + UNSEEN, WINDOWS_1252, true)) {
            return new String(in.readAllBytes(), in.getEncoding());
        }
    }
}
