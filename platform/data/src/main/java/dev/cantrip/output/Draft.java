package dev.cantrip.output;

import dev.cantrip.error.Internal;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A file's new content, on the disk under a hidden name beside it. Closing it without a commit leaves no trace. Its name
 * holds the id of its process, so that one left by a killed process can be told from one that is being written.
 */
@Internal
public final class Draft implements AutoCloseable {
    private static final Pattern NAME = Pattern.compile("\\.cantrip-[0-9a-f]+-(\\d{1,18})-\\d+\\.tmp");

    private final OutputFile output;
    private final Path file;
    private final Path path;

    @SuppressWarnings("deprecation") // Thread.threadId needs JDK 19.
    private Draft(OutputFile output, Path file) {
        this.output = output;
        this.file = file;
        this.path = file.resolveSibling(prefix(file) + ProcessHandle.current().pid() + "-"
                + Thread.currentThread().getId() + ".tmp");
    }

    /** The file's own name may be too long to add to. */
    private static String prefix(Path file) {
        return ".cantrip-"
                + Integer.toHexString(String.valueOf(file.getFileName()).hashCode()) + "-";
    }

    static Draft write(OutputFile output, Path file, Path model, OutputFile.Content content) throws IOException {
        Draft draft = new Draft(output, file);
        boolean written = false;
        try {
            draft.deleteAbandoned();
            draft.fill(model, content);
            written = true;
            return draft;
        } finally {
            if (!written) {
                draft.close();
            }
        }
    }

    private void deleteAbandoned() throws IOException {
        Files.deleteIfExists(path);
        try (DirectoryStream<Path> drafts = Files.newDirectoryStream(file.resolveSibling(""), prefix(file) + "*")) {
            for (Path other : drafts) {
                Matcher name = NAME.matcher(String.valueOf(other.getFileName()));
                if (name.matches()
                        && ProcessHandle.of(Long.parseLong(name.group(1))).isEmpty()) {
                    Files.deleteIfExists(other);
                }
            }
        }
    }

    private void fill(Path model, OutputFile.Content content) throws IOException {
        PosixFileAttributeView view = Files.getFileAttributeView(model, PosixFileAttributeView.class);
        PosixFileAttributes old =
                view != null && Files.exists(model) && !output.ownersOnly ? view.readAttributes() : null;
        Set<PosixFilePermission> permissions = old != null
                ? old.permissions()
                : view != null && output.ownersOnly ? PosixFilePermissions.fromString("rw-------") : null;
        // A private file's content must not be open to others even for a moment.
        FileAttribute<?>[] mode = permissions == null
                ? new FileAttribute<?>[0]
                : new FileAttribute<?>[] {PosixFilePermissions.asFileAttribute(permissions)};
        // Ctrl-C ends the process without unwinding this thread.
        path.toFile().deleteOnExit();
        try (FileChannel channel =
                FileChannel.open(path, Set.of(StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE), mode)) {
            content.writeTo(Channels.newOutputStream(channel));
            channel.force(true);
        }
        if (old != null) {
            copyAccess(old);
        }
    }

    private void copyAccess(PosixFileAttributes old) throws IOException {
        PosixFileAttributeView view = Files.getFileAttributeView(path, PosixFileAttributeView.class);
        try {
            view.setPermissions(old.permissions());
            view.setGroup(old.group());
            view.setOwner(old.owner());
        } catch (FileSystemException notAllowed) {
            // Only some users may give a file away, and some file systems have no modes. It is still worth writing.
        }
    }

    /** Where the content is until the commit. */
    public Path path() {
        return path;
    }

    /** Takes the file's place, in one step. */
    public void commit() {
        try {
            Files.move(path, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw output.failure(e);
        }
    }

    @Override
    public void close() {
        try {
            Files.deleteIfExists(path);
        } catch (IOException e) {
            throw output.failure(e);
        }
    }
}
