package dev.cantrip.runtime.loading;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.output.FileFaults;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.io.file.StandardDeleteOption;
import org.jspecify.annotations.Nullable;

/** The folders {@code plugin-data/ID} of one project, each made when its plugin first asks. Any thread may call it. */
final class DataFolders {
    private final Path root;
    private final boolean readOnly;
    private @Nullable Path copies;
    private boolean closed;

    /** @param readOnly whether plugins get temporary copies, so that the project's own stay as they are */
    DataFolders(Path root, boolean readOnly) {
        this.root = root;
        this.readOnly = readOnly;
    }

    static Path rootIn(Path project) {
        return project.resolve("plugin-data");
    }

    synchronized Path of(String id) {
        Path own = root.resolve(id);
        if (closed) {
            throw new CantripException("The project of the plugin " + Names.quote(id) + " has closed.");
        }
        try {
            return readOnly ? copyOf(own, id) : Files.createDirectories(own);
        } catch (IOException e) {
            throw new CantripException(
                    "Cannot make the data folder " + Names.quote(own.toString()) + ": " + FileFaults.why(e) + ".");
        }
    }

    private Path copyOf(Path own, String id) throws IOException {
        if (copies == null) {
            copies = Files.createTempDirectory("cantrip-plugin-data-");
        }
        Path copy = copies.resolve(id);
        if (!Files.exists(copy) && Files.isDirectory(own)) {
            PathUtils.copyDirectory(own.toRealPath(), copy);
        }
        return Files.createDirectories(copy);
    }

    synchronized void close() throws IOException {
        closed = true;
        if (copies != null) {
            PathUtils.deleteDirectory(copies, StandardDeleteOption.OVERRIDE_READ_ONLY);
            copies = null;
        }
    }
}
