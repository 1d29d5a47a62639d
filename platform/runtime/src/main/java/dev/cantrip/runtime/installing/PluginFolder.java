package dev.cantrip.runtime.installing;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.output.Draft;
import dev.cantrip.output.FileFaults;
import dev.cantrip.output.FileKind;
import dev.cantrip.output.OutputFile;
import dev.cantrip.plugin.jar.PluginJar;
import dev.cantrip.runtime.PluginInfo.Scope;
import dev.cantrip.runtime.files.FileWatch;
import dev.cantrip.runtime.files.ProjectFiles;
import dev.cantrip.runtime.files.Stamp;
import dev.cantrip.runtime.plugins.FolderPlugin;
import dev.cantrip.runtime.plugins.InstalledPlugins;
import dev.cantrip.runtime.plugins.Offer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Writes to a project's {@code plugins} folder, so that a kill or a full disk leaves one whole version of a plugin. */
final class PluginFolder {
    /** Where the folder of a plugin goes that is removed or replaced. It may be the only copy of someone's work. */
    private static final String ASIDE = ".removed";

    private final InstalledPlugins installed;
    private final FileWatch watch;

    PluginFolder(ProjectFiles files, FileWatch watch) {
        this.installed = new InstalledPlugins(files.pluginFolder());
        this.watch = watch;
    }

    List<Path> plugins() {
        return installed.plugins();
    }

    boolean isDisabled(String id) {
        return installed.disabled().contains(id);
    }

    void setDisabled(String id, boolean disabled) throws IOException {
        installed.setDisabled(id, disabled);
        watch.accept(installed.disabledList());
    }

    /** Moves a plugin's folder out of use, and returns where it is now. */
    Path setAside(Path plugin) throws IOException {
        Path aside = Files.createDirectories(installed.folder().resolve(ASIDE));
        Path target = aside.resolve(ProjectFiles.nameOf(plugin));
        for (int copy = 2; Files.exists(target, LinkOption.NOFOLLOW_LINKS); copy++) {
            target = aside.resolve(ProjectFiles.nameOf(plugin) + "-" + copy);
        }
        List<Path> watched = FolderPlugin.watchedIn(plugin);
        Files.move(plugin, target);
        watched.forEach(watch::accept);
        return target;
    }

    void bringBack(Path aside, Path plugin) throws IOException {
        Files.move(aside, plugin);
        FolderPlugin.watchedIn(plugin).forEach(watch::accept);
        if (ProjectFiles.list(aside.resolveSibling("")).isEmpty()) {
            Files.delete(aside.resolveSibling(""));
        }
    }

    static Optional<String> idOf(Path file) {
        return pluginIn(file).map(PluginJar::id);
    }

    /** Empty if it cannot be read. */
    static Optional<PluginJar> pluginIn(Path file) {
        try {
            return Optional.of(Offer.read(file, Scope.PROJECT).jar());
        } catch (CantripException e) {
            return Optional.empty();
        }
    }

    /**
     * Writes a jar under a hidden name, ready to be put in place.
     *
     * @param replaced the jars that hold other versions of it
     */
    Delivery deliver(PluginJar jar, List<Path> replaced, boolean force) throws IOException {
        Path target = installed.folder().resolve(jar.id() + ".jar");
        Optional<String> occupant = idOf(target).filter(id -> !id.equals(jar.id()));
        if (occupant.isPresent()) {
            throw new CantripException("Cannot install the " + jar + ": plugins/" + ProjectFiles.nameOf(target)
                    + " holds the plugin " + Names.quote(occupant.get()) + ", so rename that file first.");
        }
        var kind = new FileKind("a version of the plugin " + Names.quote(jar.id()), replaced::contains);
        OutputFile.of(target, kind).forced(force).makingFolders().check();
        // It first overwrites the old version and then takes its own name, so there are never two, or none.
        Path first = replaced.isEmpty() || Files.exists(target) ? target : replaced.get(0);
        boolean folderIsNew = !Files.exists(installed.folder());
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
        return new CantripException(
                "Cannot write to " + Names.quote(installed.folder().toString()) + ": " + FileFaults.why(cause) + ".");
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

        /** The stamp that the jar will have once it is in place, since a rename keeps it. */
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
            if (folderIsNew && ProjectFiles.list(installed.folder()).isEmpty()) {
                Files.delete(installed.folder());
            }
        }
    }
}
