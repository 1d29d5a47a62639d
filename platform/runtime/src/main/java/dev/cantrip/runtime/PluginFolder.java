package dev.cantrip.runtime;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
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
    Delivery deliver(PluginJar jar, List<Path> replaced) throws IOException {
        Path target = files.pluginFolder().resolve(jar.id() + ".jar");
        Optional<String> occupant = idOf(target).filter(id -> !id.equals(jar.id()));
        if (occupant.isPresent()) {
            throw new CantripException("Cannot install the " + jar + ": plugins/" + ProjectFiles.nameOf(target)
                    + " holds the plugin " + Names.quote(occupant.get()) + ", so rename that file first.");
        }
        Delivery delivery = new Delivery(target, replaced, !Files.exists(files.pluginFolder()));
        Files.createDirectories(files.pluginFolder());
        try {
            jar.writeTo(delivery.part);
        } catch (IOException e) {
            delivery.close();
            throw e;
        }
        return delivery;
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
        private final Path part;
        private final List<Path> replaced;
        private final boolean folderIsNew;

        private Delivery(Path target, List<Path> replaced, boolean folderIsNew) {
            this.target = target;
            this.part = target.resolveSibling("." + ProjectFiles.nameOf(target) + ".part");
            this.replaced = replaced;
            this.folderIsNew = folderIsNew;
        }

        Path target() {
            return target;
        }

        /** The one that it will have in its place, since a rename keeps it. */
        Stamp stamp() {
            return Stamp.of(part);
        }

        /** It first overwrites the old version and then takes its own name, so there are never two, or none. */
        void complete() throws IOException {
            Path first = replaced.isEmpty() || replaced.contains(target) ? target : replaced.get(0);
            Files.move(part, first, ATOMIC_MOVE);
            delete(replaced.stream().filter(file -> !file.equals(first)).toList());
            Files.move(first, target, ATOMIC_MOVE);
            watch.accept(first);
            watch.accept(target);
        }

        @Override
        public void close() throws IOException {
            Files.deleteIfExists(part);
            if (folderIsNew && ProjectFiles.list(files.pluginFolder()).isEmpty()) {
                Files.delete(files.pluginFolder());
            }
        }
    }
}
