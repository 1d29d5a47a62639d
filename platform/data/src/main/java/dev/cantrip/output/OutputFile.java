package dev.cantrip.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Internal;
import dev.cantrip.error.Names;
import dev.cantrip.error.Origin;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.regex.Pattern;

/**
 * A file to be written. It replaces only an empty file or one of its own kind, unless it is forced. It is replaced
 * whole or not at all, keeps its permissions, and is followed through links. Every failure is a {@link CantripException}.
 */
@Internal
public final class OutputFile {
    private static final Pattern OPEN_STREAM = Pattern.compile("/dev/(stdout|stderr|fd/\\d+)|/proc/self/fd/\\d+");
    private static final int MOST_LINKS = 40;

    /** Writes a file's bytes. It must not close the stream. */
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private final Path path;
    private final FileKind kind;
    private final boolean forced;
    private final boolean makesFolders;
    private final boolean followsLinks;
    final boolean ownersOnly;

    private OutputFile(
            Path path, FileKind kind, boolean forced, boolean makesFolders, boolean followsLinks, boolean ownersOnly) {
        this.ownersOnly = ownersOnly;
        this.followsLinks = followsLinks;
        this.path = path;
        this.kind = kind;
        this.forced = forced;
        this.makesFolders = makesFolders;
    }

    public static OutputFile of(Path path, FileKind kind) {
        return new OutputFile(path, kind, false, false, true, false);
    }

    /** With true, it replaces a file of any kind. */
    public OutputFile forced(boolean force) {
        return new OutputFile(path, kind, force, makesFolders, followsLinks, ownersOnly);
    }

    /** Its folder is made if it is missing. */
    public OutputFile makingFolders() {
        return new OutputFile(path, kind, forced, true, followsLinks, ownersOnly);
    }

    /** A link is itself replaced, and the file that it leads to, which others may share, is left alone. */
    public OutputFile replacingLinks() {
        return new OutputFile(path, kind, forced, makesFolders, false, ownersOnly);
    }

    /** Only its owner can read it, whatever the permissions of a file that it replaces. */
    public OutputFile ownersOnly() {
        return new OutputFile(path, kind, forced, makesFolders, followsLinks, true);
    }

    public Path path() {
        return path;
    }

    /** Is there a file with something in it? */
    public boolean holdsAnything() {
        try {
            return Files.isRegularFile(path) && Files.size(path) > 0;
        } catch (IOException e) {
            throw failure(e);
        }
    }

    /** Is there a file of its own kind? */
    public boolean holdsItsKind() {
        try {
            return holdsAnything() && kind.recognizer().recognizes(path);
        } catch (IOException e) {
            throw failure(e);
        }
    }

    /** Throws what a write is sure to, so that a command can refuse before it does a long job. */
    public void check() {
        try {
            if (Files.isDirectory(path)) {
                throw new IOException("it is a folder");
            }
            if (isStream()) {
                return;
            }
            Path file = destination();
            checkFolder(file.resolveSibling(""));
            if (!forced && holdsAnything() && !holdsItsKind()) {
                throw new CantripException(Names.quote(path.toString()) + " exists and is not " + kind.label()
                        + ". Choose another name, or give --force to replace it.");
            }
            if (Files.exists(file) && !Files.isWritable(file)) {
                throw new AccessDeniedException(file.toString());
            }
        } catch (IOException e) {
            throw failure(e);
        }
    }

    private void checkFolder(Path wanted) throws IOException {
        Path folder = wanted;
        while (!Files.exists(folder)) {
            folder = folder.resolveSibling("");
        }
        if (!Files.isDirectory(folder)) {
            throw new IOException(Names.quote(folder.toString()) + " is not a folder");
        }
        if (!makesFolders && !folder.equals(wanted)) {
            throw new NoSuchFileException(wanted.toString());
        }
        if (!Files.isWritable(folder)) {
            throw new AccessDeniedException(folder.toString());
        }
    }

    public void write(String text) {
        write(out -> out.write(text.getBytes(UTF_8)));
    }

    public void write(Content content) {
        try {
            if (isStream()) {
                try (OutputStream out = Files.newOutputStream(path, StandardOpenOption.APPEND)) {
                    content.writeTo(out);
                }
                return;
            }
        } catch (IOException e) {
            throw failure(e);
        }
        try (Draft draft = draft(content)) {
            draft.commit();
        }
    }

    /** Writes the content beside the file, for a caller that has more to do before it takes the file's place. */
    public Draft draft(Content content) {
        return draft(content, path);
    }

    /** The same, with the permissions of another file, if that exists. */
    public Draft draft(Content content, Path model) {
        check();
        try {
            Path file = destination();
            if (!Files.isDirectory(file.resolveSibling(""))) {
                Files.createDirectories(file.resolveSibling(""));
            }
            return Draft.write(this, file, model, content);
        } catch (IOException e) {
            throw failure(e);
        }
    }

    /** A device or a pipe holds nothing to lose, and must not be replaced by a file. */
    private boolean isStream() throws IOException {
        return OPEN_STREAM.matcher(path.toString()).matches()
                || (Files.exists(path)
                        && Files.readAttributes(path, BasicFileAttributes.class).isOther());
    }

    /** Where its links lead, even if there is no file there yet. */
    private Path destination() throws IOException {
        Path file = path.toAbsolutePath();
        for (int links = 0; followsLinks && Files.isSymbolicLink(file); links++) {
            if (links == MOST_LINKS) {
                throw new IOException("its links go round in a circle");
            }
            file = file.resolveSibling(Files.readSymbolicLink(file));
        }
        return file;
    }

    CantripException failure(IOException cause) {
        String why = cause instanceof NoSuchFileException ? "there is no such folder" : FileFaults.why(cause);
        return new CantripException(
                "Cannot write " + Names.quote(path.toString()) + ": " + why + ".", Origin.UNKNOWN, cause);
    }
}
