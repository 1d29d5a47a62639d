package dev.cantrip.runtime.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Enough about a file to tell that it was saved.
 *
 * @param identity the file system's key, which differs after a save by rename even if time and size are kept
 */
public record Stamp(Instant modified, long size, @Nullable Object identity) {
    static final Stamp ABSENT = new Stamp(Instant.MIN, 0, null);

    public static Stamp of(Path file) {
        try {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            return new Stamp(attributes.lastModifiedTime().toInstant(), attributes.size(), attributes.fileKey());
        } catch (IOException e) {
            return ABSENT;
        }
    }
}
