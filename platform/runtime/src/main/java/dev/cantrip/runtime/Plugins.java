package dev.cantrip.runtime;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Internal;
import dev.cantrip.error.Names;
import dev.cantrip.plugin.PluginJar;
import dev.cantrip.runtime.PluginInfo.Scope;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Installs, upgrades, lists and removes a project's plugins while its world runs. A change that fails throws {@link
 * CantripException}, and leaves the game and the project's folder as they were.
 */
public final class Plugins {
    private final Loader loader;
    private final PluginFolder folder;
    private final BundledPlugins bundled;
    private final FileWatch watch;
    private final boolean readOnly;

    /** The id of each plugin whose jar it has written or deleted, oldest first. */
    final List<String> folderChanges = new ArrayList<>();

    Plugins(Loader loader, ProjectFiles files, BundledPlugins bundled, FileWatch watch, boolean readOnly) {
        this.loader = loader;
        this.folder = new PluginFolder(files, watch);
        this.bundled = bundled;
        this.watch = watch;
        this.readOnly = readOnly;
    }

    /** The plugins that are running, in order of id. */
    public List<PluginInfo> list() {
        return loader.selection().describe();
    }

    /** The plugins that come with Cantrip, whether or not they are running. */
    public List<PluginInfo> bundled() {
        return bundled.describe();
    }

    /** Installs the jar at that path or, if there is no such file, the bundled plugin of that id. */
    public Update install(String jarOrBundledId) {
        return install(jarOrBundledId, false);
    }

    /** With {@code force}, it may replace a file that is not a version of this plugin. */
    @Internal
    public Update install(String jarOrBundledId, boolean force) {
        Path path;
        try {
            path = Path.of(jarOrBundledId);
        } catch (InvalidPathException e) {
            throw new CantripException(Names.quote(jarOrBundledId) + " cannot be the name of a file.");
        }
        if (Files.isRegularFile(path) || path.getParent() != null || ProjectFiles.isJar(path)) {
            return install(path, force);
        }
        return install(
                bundled.find(jarOrBundledId)
                        .orElseThrow(() -> new CantripException("There is no jar or bundled plugin "
                                + Names.quote(jarOrBundledId) + "." + Names.hint(jarOrBundledId, bundled.ids())))
                        .file(),
                force);
    }

    /**
     * Starts a plugin, in place of any other version of it, and keeps it as {@code plugins/ID.jar}. In a read-only project
     * it is not copied, and is watched where it is.
     */
    public Update install(Path jar) {
        return install(jar, false);
    }

    private Update install(Path jar, boolean force) {
        ProjectFiles.checkExists(jar);
        Offer offer = Offer.read(jar.toAbsolutePath().normalize(), Scope.SESSION);
        PluginChoices choices = loader.choices().dropping(extraJarsOf(offer.id()));
        Update update = readOnly
                ? loader.changePlugins(choices.adding(offer.file()), offer)
                : keep(offer.jar(), choices, force);
        if (readOnly) {
            watch.accept(offer.file());
        }
        watch.follow(loader.watched());
        if (!update.plugins().isEmpty()) {
            return update;
        }
        List<String> nothingNew = List.of("kept " + Selection.label(offer.jar()) + ", which was installed already");
        return new Update(List.of(), nothingNew, update.rules(), List.of(), update.warnings());
    }

    private Update keep(PluginJar jar, PluginChoices choices, boolean force) {
        PluginChoices before = loader.choices();
        List<Path> replaced = filesOf(jar.id());
        try (PluginFolder.Delivery delivery = folder.deliver(jar, replaced, force)) {
            Offer offer = new Offer(delivery.target(), delivery.stamp(), Scope.PROJECT, jar);
            List<Path> passedOver = new ArrayList<>(replaced);
            passedOver.add(delivery.target());
            Update update = loader.changePlugins(choices.hiding(passedOver), offer);
            finish(jar.id(), delivery::complete, choices, before);
            return update;
        } catch (IOException e) {
            throw folder.failure(e);
        }
    }

    /**
     * Stops a plugin and deletes its jar from the project, unless that is read-only. A rule that it replaced comes back.
     * It is refused while another plugin, a script or a rule needs it.
     *
     * @param id or the file name of a jar in the project's folder, for one that is too damaged to have an id
     */
    public Update remove(String id) {
        Optional<Offer> running = loader.selection().offer(id).or(() -> runningFrom(id));
        boolean isInstalled =
                running.map(offer -> offer.scope() == Scope.PROJECT).orElse(true);
        List<Path> installed = isInstalled ? filesOf(id) : List.of();
        if (running.isEmpty() && installed.isEmpty()) {
            List<String> ids = list().stream().map(PluginInfo::id).toList();
            throw new CantripException("The plugin " + Names.quote(id) + " is not installed." + Names.hint(id, ids));
        }
        PluginChoices before = loader.choices();
        String name = running.map(Offer::id).orElse(id);
        PluginChoices after = before.dropping(extraJarsOf(name)).notRequiring(name);
        Update update = running.isPresent()
                ? new Removal(loader, running.get(), hasStandIn(running.get())).apply(after.hiding(installed))
                : forget(after.hiding(installed), installed);
        if (!readOnly) {
            try {
                finish(name, () -> folder.delete(installed), after, before);
            } catch (IOException e) {
                throw folder.failure(e);
            }
        }
        watch.follow(loader.watched());
        return update;
    }

    /** Removes jars that were left out, and so are in no one's way. */
    private Update forget(PluginChoices choices, List<Path> jars) {
        Update update = loader.changePlugins(choices, null);
        List<String> changes = new ArrayList<>(update.plugins());
        jars.forEach(jar -> changes.add("removed " + ProjectFiles.nameOf(jar)));
        return new Update(List.of(), changes, update.rules(), List.of(), update.warnings());
    }

    /** Makes the folder agree with the game or, if it cannot be written, the game with the folder. */
    private void finish(String id, FolderChange change, PluginChoices after, PluginChoices before) throws IOException {
        try {
            change.make();
            folderChanges.add(id);
            loader.settle(after);
        } catch (IOException | CantripException e) {
            loader.changePlugins(before, null);
            throw e;
        }
    }

    /** After an undo, makes the folder hold the version of this plugin that runs again, or none. */
    void putBack(String id) {
        Optional<Offer> wanted = loader.selection().offer(id).filter(offer -> offer.scope() == Scope.PROJECT);
        try {
            if (wanted.isEmpty()) {
                folder.delete(filesOf(id));
            } else {
                try (PluginFolder.Delivery delivery =
                        folder.deliver(wanted.get().jar(), filesOf(id), false)) {
                    delivery.complete();
                }
            }
        } catch (IOException e) {
            throw folder.failure(e);
        }
        watch.follow(loader.watched());
    }

    private interface FolderChange {
        void make() throws IOException;
    }

    /** Whether another jar of its id would take its place. */
    private boolean hasStandIn(Offer offer) {
        return (offer.scope() != Scope.BUNDLED && bundled.find(offer.id()).isPresent())
                || (offer.scope() == Scope.SESSION && !filesOf(offer.id()).isEmpty());
    }

    private Optional<Offer> runningFrom(String fileName) {
        return loader.selection().offers().stream()
                .filter(offer -> ProjectFiles.nameOf(offer.file()).equals(fileName))
                .findFirst();
    }

    private List<Path> extraJarsOf(String id) {
        return loader.choices().extra().stream().filter(file -> holds(file, id)).toList();
    }

    /** The jars in the project's folder that have this id or this file name. */
    private List<Path> filesOf(String id) {
        return folder.jars().stream()
                .filter(file -> !loader.choices().hidden().contains(file))
                .filter(file -> ProjectFiles.nameOf(file).equals(id) || holds(file, id))
                .toList();
    }

    /** A file that cannot be read still holds the plugin that was started from it. */
    private boolean holds(Path file, String id) {
        return PluginFolder.idOf(file)
                .or(() -> loader.selection().offer(file).map(Offer::id))
                .filter(id::equals)
                .isPresent();
    }
}
