package dev.cantrip.runtime.installing;

import dev.cantrip.error.CantripException;
import dev.cantrip.plugin.jar.PluginJar;
import dev.cantrip.runtime.PluginInfo.Scope;
import dev.cantrip.runtime.Update;
import dev.cantrip.runtime.files.FileWatch;
import dev.cantrip.runtime.files.ProjectFiles;
import dev.cantrip.runtime.loading.Loader;
import dev.cantrip.runtime.plugins.Offer;
import dev.cantrip.runtime.plugins.PluginChoices;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Keeps a project's {@code plugins} folder in step with the plugins that are changed in its game, and through an undo. */
public final class KeptPlugins {
    private final Loader loader;
    private final PluginFolder folder;
    private final FileWatch watch;

    /** The steps that undo its changes to the folder, oldest first. */
    private final List<FolderChange> undoSteps = new ArrayList<>();

    public KeptPlugins(Loader loader, ProjectFiles files, FileWatch watch) {
        this.loader = loader;
        this.folder = new PluginFolder(files, watch);
        this.watch = watch;
    }

    /** Every jar is written under a hidden name before the game is changed, and takes its own only after. */
    public Update install(List<Offer> offers, PluginChoices after, boolean force) {
        List<PluginFolder.Delivery> deliveries = new ArrayList<>();
        List<FolderChange> steps = new ArrayList<>();
        List<Offer> incoming = new ArrayList<>();
        List<Path> passedOver = new ArrayList<>();
        List<String> notes = new ArrayList<>();
        try {
            try {
                for (Offer offer : offers) {
                    List<Path> replaced = filesOf(offer.id());
                    passedOver.addAll(replaced);
                    if (replaced.equals(List.of(offer.file())) && Files.isDirectory(offer.file())) {
                        incoming.add(new Offer(offer.file(), offer.stamp(), Scope.PROJECT, offer.jar()));
                        continue;
                    }
                    PluginFolder.Delivery delivery = folder.deliver(offer.jar(), jarsAmong(replaced), force);
                    deliveries.add(delivery);
                    passedOver.add(delivery.target());
                    incoming.add(new Offer(delivery.target(), delivery.stamp(), Scope.PROJECT, offer.jar()));
                    steps.add(() -> {
                        setFoldersAside(replaced, notes);
                        undoSteps.add(putBack(offer.id(), replaced));
                        delivery.complete();
                    });
                }
                offers.forEach(offer -> steps.add(() -> setDisabled(offer.id(), false)));
                PluginChoices before = loader.choices();
                Update update = loader.changePlugins(after.hiding(passedOver), incoming);
                finish(steps, after, before);
                return update.telling(notes);
            } finally {
                // In reverse, since the first may have made the folder, and deletes it only if it is empty.
                for (int i = deliveries.size() - 1; i >= 0; i--) {
                    deliveries.get(i).close();
                }
            }
        } catch (IOException e) {
            throw folder.failure(e);
        }
    }

    /** Deletes those jars, moves those folders aside, and returns a phrase for each that it moved. */
    public List<String> delete(String id, List<Path> plugins, PluginChoices after, PluginChoices before) {
        List<String> notes = new ArrayList<>();
        FolderChange deletion = () -> {
            setFoldersAside(plugins, notes);
            undoSteps.add(putBack(id, plugins));
            folder.delete(jarsAmong(plugins));
            setDisabled(id, false);
        };
        finish(List.of(deletion), after, before);
        return notes;
    }

    /** Adds an id to the project's list of disabled plugins, or takes it off. */
    public void list(String id, boolean disabled, PluginChoices before) {
        finish(List.of(() -> setDisabled(id, disabled)), before.notSwitching(id), before);
    }

    /** Those that have this id or, if they are too damaged to have one, are named after it. */
    public List<Path> filesCalled(String id) {
        return visibleFiles()
                .filter(file -> PluginFolder.idOf(file)
                        .orElseGet(() -> Offer.idByName(file))
                        .equals(id))
                .toList();
    }

    private static List<Path> jarsAmong(List<Path> plugins) {
        return plugins.stream().filter(Files::isRegularFile).toList();
    }

    private void setFoldersAside(List<Path> plugins, List<String> notes) throws IOException {
        for (Path plugin : plugins.stream().filter(Files::isDirectory).toList()) {
            Path aside = folder.setAside(plugin);
            undoSteps.add(() -> folder.bringBack(aside, plugin));
            notes.add("moved its folder to " + aside.subpath(aside.getNameCount() - 3, aside.getNameCount()));
        }
    }

    private void setDisabled(String id, boolean disabled) throws IOException {
        if (folder.isDisabled(id) != disabled) {
            folder.setDisabled(id, disabled);
            undoSteps.add(() -> folder.setDisabled(id, !disabled));
        }
    }

    /** Makes the folder agree with the game or, if it cannot be written, the game with the folder. */
    private void finish(List<FolderChange> steps, PluginChoices after, PluginChoices before) {
        try {
            for (FolderChange step : steps) {
                step.make();
            }
            loader.settle(after);
        } catch (IOException | CantripException e) {
            loader.changePlugins(before, List.of());
            throw e instanceof IOException failure ? folder.failure(failure) : (CantripException) e;
        }
    }

    /** How many changes it has made to the project's folder. */
    public int changes() {
        return undoSteps.size();
    }

    /** After an undo, takes back the changes to the folder that came after so many. */
    public void takeBackTo(int count) {
        try {
            while (undoSteps.size() > count) {
                undoSteps.remove(undoSteps.size() - 1).make();
            }
        } catch (IOException e) {
            throw folder.failure(e);
        }
        watch.follow(loader.watched());
    }

    /**
     * The step that undoes a change to this plugin's jar. The undo itself keeps the jar of a running plugin, so only a
     * disabled plugin's has to be read now.
     */
    private FolderChange putBack(String id, List<Path> files) {
        Optional<PluginJar> disabledJar = folder.isDisabled(id)
                ? jarsAmong(files).stream().findFirst().flatMap(PluginFolder::pluginIn)
                : Optional.empty();
        return () -> {
            Optional<PluginJar> wanted = loader.selection()
                    .offer(id)
                    .filter(offer -> offer.scope() == Scope.PROJECT && ProjectFiles.isJar(offer.file()))
                    .map(Offer::jar)
                    .or(() -> disabledJar);
            if (wanted.isEmpty()) {
                folder.delete(jarsAmong(filesOf(id)));
                return;
            }
            try (PluginFolder.Delivery delivery = folder.deliver(wanted.get(), jarsAmong(filesOf(id)), false)) {
                delivery.complete();
            }
        };
    }

    private interface FolderChange {
        void make() throws IOException;
    }

    /** The jars and folders in the project's {@code plugins} that have this id or this file name. */
    public List<Path> filesOf(String id) {
        return visibleFiles()
                .filter(file -> ProjectFiles.nameOf(file).equals(id) || holds(file, id))
                .toList();
    }

    private Stream<Path> visibleFiles() {
        return folder.plugins().stream()
                .filter(file -> !loader.choices().hidden().contains(file));
    }

    /** A file that cannot be read still holds the plugin that was started from it. */
    public boolean holds(Path file, String id) {
        return PluginFolder.idOf(file)
                .or(() -> loader.selection().offer(file).map(Offer::id))
                .filter(id::equals)
                .isPresent();
    }
}
