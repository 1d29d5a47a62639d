package dev.cantrip.runtime;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Internal;
import dev.cantrip.error.Names;
import dev.cantrip.runtime.PluginInfo.Scope;
import dev.cantrip.runtime.files.FileWatch;
import dev.cantrip.runtime.files.ProjectFiles;
import dev.cantrip.runtime.installing.KeptPlugins;
import dev.cantrip.runtime.installing.Removal;
import dev.cantrip.runtime.loading.Loader;
import dev.cantrip.runtime.plugins.BundledPlugins;
import dev.cantrip.runtime.plugins.FolderPlugin;
import dev.cantrip.runtime.plugins.Offer;
import dev.cantrip.runtime.plugins.PluginChoices;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Installs, upgrades, lists, disables and removes a project's plugins while its world runs. A change that fails throws {@link
 * CantripException}, and leaves the game and the project's folder as they were.
 */
public final class Plugins {
    private final Loader loader;
    private final BundledPlugins bundled;
    private final FileWatch watch;
    private final boolean readOnly;

    final KeptPlugins kept;

    Plugins(Loader loader, ProjectFiles files, BundledPlugins bundled, FileWatch watch, boolean readOnly) {
        this.loader = loader;
        this.kept = new KeptPlugins(loader, files, watch);
        this.bundled = bundled;
        this.watch = watch;
        this.readOnly = readOnly;
    }

    /** The plugins that are running, in order of id. */
    public List<PluginInfo> list() {
        return loader.selection().describe(loader.scripts().orElse(null));
    }

    /** The ids of the plugins that are disabled, in order. */
    public List<String> disabled() {
        return loader.selection().disabled();
    }

    /** Whether its changes are kept in the project's folder. */
    @Internal
    public boolean areKept() {
        return !readOnly;
    }

    /** The plugins that come with Cantrip, whether or not they are running. */
    public List<PluginInfo> bundled() {
        return bundled.describe();
    }

    /** Installs the jar or folder at that path or, if there is none, the bundled plugin of that id. */
    public Update install(String jarOrBundledId) {
        return install(List.of(jarOrBundledId), false);
    }

    /**
     * Installs several in one step, so that they may depend on each other and come in any order.
     *
     * @param force it may replace a file that is not a version of the plugin
     */
    @Internal
    public Update install(List<String> jarsOrBundledIds, boolean force) {
        return installAll(jarsOrBundledIds.stream().map(this::locate).toList(), force);
    }

    /**
     * Starts a plugin, in place of any other version of it, and keeps it as {@code plugins/ID.jar}. A folder is packed.
     * In a read-only project it is not copied, and is watched where it is.
     */
    public Update install(Path jar) {
        return install(List.of(jar));
    }

    /** Installs all of them or none. They may depend on each other, and come in any order. */
    public Update install(List<Path> jars) {
        return installAll(jars, false);
    }

    private Path locate(String jarOrBundledId) {
        Path path;
        try {
            path = Path.of(jarOrBundledId);
        } catch (InvalidPathException e) {
            throw new CantripException(Names.quote(jarOrBundledId) + " cannot be the name of a file.");
        }
        if (Files.isRegularFile(path)
                || ProjectFiles.isPlugin(path)
                || path.getParent() != null
                || ProjectFiles.isJar(path)) {
            return path;
        }
        return bundled.find(jarOrBundledId)
                .map(Offer::file)
                .or(() -> Optional.of(path).filter(Files::isDirectory))
                .orElseThrow(() -> new CantripException("There is no jar or bundled plugin "
                        + Names.quote(jarOrBundledId) + "." + Names.hint(jarOrBundledId, bundled.ids())));
    }

    private Update installAll(List<Path> jars, boolean force) {
        List<Offer> offers = read(jars);
        PluginChoices choices = loader.choices();
        for (Offer offer : offers) {
            choices = choices.dropping(extraJarsOf(offer.id()));
            choices = readOnly
                    ? choices.adding(offer.file()).switching(offer.id(), true)
                    : choices.notSwitching(offer.id());
        }
        Update update = readOnly ? loader.changePlugins(choices, offers) : kept.install(offers, choices, force);
        if (readOnly) {
            offers.forEach(offer -> FolderPlugin.watchedIn(offer.file()).forEach(watch::accept));
        }
        watch.follow(loader.watched());
        return update.plugins().isEmpty()
                ? update.telling(offers.stream()
                        .map(offer -> "kept " + offer.label() + ", which was installed already")
                        .toList())
                : update;
    }

    private static List<Offer> read(List<Path> jars) {
        Map<String, Offer> byId = new LinkedHashMap<>();
        for (Path jar : jars) {
            ProjectFiles.checkExists(jar);
            Offer offer = Offer.read(jar.toAbsolutePath().normalize(), Scope.SESSION);
            Offer other = byId.putIfAbsent(offer.id(), offer);
            if (other != null && !other.jar().equals(offer.jar())) {
                throw new CantripException(Names.quote(ProjectFiles.nameOf(other.file())) + " and "
                        + Names.quote(ProjectFiles.nameOf(jar)) + " are both the plugin " + Names.quote(offer.id())
                        + ": install one of them.");
            }
        }
        return List.copyOf(byId.values());
    }

    /**
     * Stops a plugin and deletes its jar from the project, unless that is read-only. A plugin's folder is moved to {@code
     * plugins/.removed}. A rule that it replaced comes back. It is refused while another plugin, a script or a rule needs it.
     *
     * @param id or the name of a jar or folder in the project's {@code plugins}, for one that is too damaged to have an id
     */
    public Update remove(String id) {
        Optional<Offer> running = loader.selection().offer(id).or(() -> runningFrom(id));
        boolean isInstalled =
                running.map(offer -> offer.scope() == Scope.PROJECT).orElse(true);
        List<Path> installed = isInstalled ? kept.filesOf(id) : List.of();
        if (running.isEmpty() && installed.isEmpty()) {
            throw notInstalled(id);
        }
        PluginChoices before = loader.choices();
        String name = running.map(Offer::id).orElse(id);
        PluginChoices after =
                before.dropping(extraJarsOf(name)).notRequiring(name).notSwitching(name);
        Update update = running.isPresent()
                ? new Removal(loader, running.get(), hasStandIn(running.get()), "remove").apply(after.hiding(installed))
                : loader.changePlugins(after.hiding(installed).switching(name, true), List.of())
                        .telling(installed.stream()
                                .map(jar -> "removed " + ProjectFiles.nameOf(jar))
                                .toList());
        List<String> notes = readOnly || !isInstalled ? List.of() : kept.delete(name, installed, after, before);
        watch.follow(loader.watched());
        return update.telling(notes);
    }

    /**
     * Stops a plugin until it is enabled, and lists it in {@code plugins/disabled.txt}. Its files stay, and the world keeps
     * its state aside, in saves too. It is refused while another plugin, a script or a rule needs it.
     */
    public Update disable(String id) {
        Optional<Offer> running = loader.selection().offer(id);
        if (disabled().contains(id)) {
            return Update.saying("kept " + id + ", which was disabled already");
        }
        if (running.isEmpty() && !isInFolder(id)) {
            throw notInstalled(id);
        }
        PluginChoices before = loader.choices();
        PluginChoices off = before.switching(id, false);
        Update update = running.isPresent()
                ? new Removal(loader, running.get(), false, "disable").apply(off)
                : loader.changePlugins(off, List.of()).telling(List.of("disabled " + id));
        if (!readOnly && running.filter(offer -> offer.scope() != Scope.PROJECT).isEmpty()) {
            kept.list(id, true, before);
        }
        watch.follow(loader.watched());
        return update;
    }

    /** Starts a disabled plugin, and gives it its state back. If it cannot start, it stays disabled. */
    public Update enable(String id) {
        if (!disabled().contains(id)) {
            if (loader.selection().offer(id).isEmpty() && !isInFolder(id)) {
                throw notInstalled(id);
            }
            return Update.saying("kept " + id + ", which was enabled already");
        }
        PluginChoices before = loader.choices();
        // As in an install, it has to start.
        List<Path> files = extraJarsOf(id).isEmpty() ? kept.filesCalled(id) : List.of();
        List<Offer> incoming =
                files.stream().map(file -> Offer.read(file, Scope.PROJECT)).toList();
        Update update = loader.changePlugins(before.switching(id, true).hiding(files), incoming);
        if (readOnly) {
            loader.settle(before.switching(id, true));
        } else {
            kept.list(id, false, before);
        }
        watch.follow(loader.watched());
        return update.plugins().isEmpty() ? update.telling(List.of("enabled " + id)) : update;
    }

    private CantripException notInstalled(String id) {
        List<String> ids = Stream.concat(loader.selection().offers().stream().map(Offer::id), disabled().stream())
                .toList();
        return new CantripException("The plugin " + Names.quote(id) + " is not installed." + Names.hint(id, ids));
    }

    private boolean isInFolder(String id) {
        return !kept.filesCalled(id).isEmpty();
    }

    /** Whether another jar of its id would take its place. */
    private boolean hasStandIn(Offer offer) {
        return (offer.scope() != Scope.BUNDLED && bundled.find(offer.id()).isPresent())
                || (offer.scope() == Scope.SESSION && !kept.filesOf(offer.id()).isEmpty());
    }

    private Optional<Offer> runningFrom(String fileName) {
        return loader.selection().offers().stream()
                .filter(offer -> ProjectFiles.nameOf(offer.file()).equals(fileName))
                .findFirst();
    }

    private List<Path> extraJarsOf(String id) {
        return loader.choices().extra().stream()
                .filter(file -> kept.holds(file, id))
                .toList();
    }
}
