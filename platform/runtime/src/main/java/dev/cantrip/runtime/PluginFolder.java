package dev.cantrip.runtime;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.output.Draft;
import dev.cantrip.output.FileKind;
import dev.cantrip.output.OutputFile;
import dev.cantrip.plugin.PluginJar;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Writes to a project's {@code plugins} folder, so that a kill or a full disk leaves one whole version of a plugin. */
final class PluginFolder {
    private final ProjectFiles files;
    private final FileWatch watch;

    PluginFolder(ProjectFiles files, FileWatch watch) {
        this.files = files;
        this.watch = watch;
    }

    List<Path> jars() {
        return files.jars();
    }

    static Optional<String> idOf(Path file) {
        try {
            return Optional.of(PluginJar.read(file).id());
        } catch (CantripException e) {
            return Optional.empty();
        }
    }

    /**
     * Writes a jar under a hidden name, ready to be put in place.
     *
     * @param replaced the files that hold other versions of it
     */
    Delivery deliver(PluginJar jar, List<Path> replaced, boolean force) throws IOException {
        Path target = files.pluginFolder().resolve(jar.id() + ".jar");
        Optional<String> occupant = idOf(target).filter(id -> !id.equals(jar.id()));
        if (occupant.isPresent()) {
            throw new CantripException("Cannot install the " + jar + ": plugins/" + ProjectFiles.nameOf(target)
                    + " holds the plugin " + Names.quote(occupant.get()) + ", so rename that file first.");
        }
        var kind = new FileKind("a version of the plugin " + Names.quote(jar.id()), replaced::contains);
        OutputFile.of(target, kind).forced(force).makingFolders().check();
        // It first overwrites the old version and then takes its own name, so there are never two, or none.
        Path first = replaced.isEmpty() || Files.exists(target) ? target : replaced.get(0);
        boolean folderIsNew = !Files.exists(files.pluginFolder());
        OutputFile file =
                OutputFile.of(first, kind).forced(force).makingFolders().replacingLinks();
        return new Delivery(target, first, file.draft(jar::writeTo), replaced, folderIsNew);
    }

    void delete(List<Path> jars) throws IOException {
        for (Path jar : jars) {
            Files.deleteIfExists(jar);
            watch.accept(jar);
        }
    }

    CantripException failure(IOException cause) {
        String reason = cause instanceof AccessDeniedException
                ? "permission denied"
                : cause instanceof FileAlreadyExistsException ? "it is a file, not a folder" : cause.getMessage();
        return new CantripException(
                "Cannot write to " + Names.quote(files.pluginFolder().toString()) + ": " + reason + ".");
    }

    /** A jar on its way in. Closing it before it is complete leaves no trace. */
    final class Delivery implements AutoCloseable {
        private final Path target;
        private final Path first;
        private final Draft draft;
        private final List<Path> replaced;
        private final boolean folderIsNew;

        private Delivery(Path target, Path first, Draft draft, List<Path> replaced, boolean folderIsNew) {
            this.target = target;
            this.first = first;
            this.draft = draft;
            this.replaced = replaced;
            this.folderIsNew = folderIsNew;
        }

        Path target() {
            return target;
        }

        /** The one that it will have in its place, since a rename keeps it. */
        Stamp stamp() {
            return Stamp.of(draft.path());
        }

        void complete() throws IOException {
            draft.commit();
            delete(replaced.stream().filter(file -> !file.equals(first)).toList());
            Files.move(first, target, ATOMIC_MOVE);
            watch.accept(first);
            watch.accept(target);
        }

        @Override
        public void close() throws IOException {
            draft.close();
            if (folderIsNew && ProjectFiles.list(files.pluginFolder()).isEmpty()) {
                Files.delete(files.pluginFolder());
            }
        }
    }
}
