package dev.cantrip.runtime.loading;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.plugin.SettingsFile;
import dev.cantrip.plugin.running.PluginHost;
import dev.cantrip.plugin.running.PluginSet;
import dev.cantrip.plugin.running.RunningPlugin;
import dev.cantrip.plugin.weaving.Watchdog;
import dev.cantrip.runtime.ProjectOptions;
import dev.cantrip.runtime.files.ProjectFiles;
import dev.cantrip.script.ScriptConsole;
import dev.cantrip.script.ScriptLimits;
import dev.cantrip.world.Game;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.slf4j.event.Level;

/**
 * Gives one game's plugins their settings, data folders, log and time limit.
 *
 * <p>Settings change with a load, all or not at all: a plugin whose file has new values starts anew beside the old one, as
 * in an upgrade. Whichever plugins the game is left with, {@link #settle} goes on with their settings.
 */
final class ProjectServices implements PluginHost {
    private final SettingsFiles files;
    private final DataFolders data;
    private final boolean losesData;
    private final Set<String> warnedOfLoss = ConcurrentHashMap.newKeySet();
    private final ScriptConsole console;
    private final Watchdog watchdog;
    private final Map<String, SettingsFile> settings = new HashMap<>();

    ProjectServices(ProjectFiles project, ProjectOptions options, Game game) {
        files = new SettingsFiles(project.pluginFolder());
        boolean hasNoDataFolder = !project.isOnDisk() && options.pluginData().isEmpty();
        losesData = hasNoDataFolder && !options.readOnly();
        // Where a plugin's own folder is the project, its data would become part of it.
        data = new DataFolders(
                options.pluginData().orElse(DataFolders.rootIn(project.folder())),
                options.readOnly() || hasNoDataFolder || ProjectFiles.isPlugin(project.folder()));
        console = options.pluginConsole();
        ScriptLimits limits = options.scripts().limits();
        watchdog = new Watchdog(new Watchdog.Terms(
                limits.ruleTime(),
                limits.topLevelTime(),
                game.world().callStack()::interrupts,
                stuck -> options.scripts().console().print(ScriptConsole.Level.ERROR, stuck.report())));
    }

    @Override
    public SettingsFile settings(String id) {
        return settings.computeIfAbsent(id, files::read);
    }

    /** Any thread may ask. */
    List<Path> settingsFiles() {
        return files.all();
    }

    /** The settings in force, to {@link #use} again. */
    Map<String, SettingsFile> settings() {
        return Map.copyOf(settings);
    }

    /** Has the next load use these settings. Those of any other plugin are read from its file. */
    void use(Map<String, SettingsFile> known) {
        settings.clear();
        settings.putAll(known);
    }

    /** What keeps a load's plugins from taking the place of those that are running. Ask once its scripts have run. */
    List<CantripException> mistakes(PluginSet running, PluginSet next) {
        List<CantripException> found = new ArrayList<>();
        next.plugins().forEach(plugin -> found.addAll(plugin.mistakes()));
        // One that will not start with its new settings must keep the old ones, rather than be left out.
        next.refusals().stream()
                .filter(refusal -> next.plugin(refusal.jar().id()).isEmpty())
                .filter(refusal -> running.plugin(refusal.jar().id())
                        .filter(working -> !working.context()
                                .settings()
                                .file()
                                .values()
                                .equals(settings(working.jar().id()).values()))
                        .isPresent())
                .forEach(refusal -> found.add(refusal.reason()));
        return found;
    }

    /** Call when a load has succeeded or failed, with the plugins that the game is left with. */
    void settle(PluginSet running) {
        RunningPlugin.settle(running.plugins());
        settings.clear();
        running.plugins()
                .forEach(plugin -> settings.put(
                        plugin.jar().id(), plugin.context().settings().file()));
    }

    List<String> warnings(PluginSet running) {
        return files.misnamed(
                running.plugins().stream().map(plugin -> plugin.jar().id()).toList());
    }

    @Override
    public Path dataFolder(String id) {
        if (losesData && warnedOfLoss.add(id)) {
            print(
                    Level.WARN,
                    "What the plugin " + Names.quote(id) + " stores will be lost, since the project is not on the disk."
                            + " Give it a folder with ProjectOptions.withPluginData.");
        }
        return data.of(id);
    }

    @Override
    public void print(Level level, String text) {
        console.print(
                switch (level) {
                    case ERROR -> ScriptConsole.Level.ERROR;
                    case WARN -> ScriptConsole.Level.WARN;
                    default -> ScriptConsole.Level.LOG;
                },
                text);
    }

    @Override
    public Watchdog watchdog() {
        return watchdog;
    }

    /** After the plugins have stopped. */
    void close() {
        try {
            data.close();
        } catch (IOException e) {
            print(Level.WARN, "A temporary copy of plugins' data could not be deleted: " + e.getMessage() + ".");
        }
    }
}
