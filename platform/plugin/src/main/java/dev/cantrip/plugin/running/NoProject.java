package dev.cantrip.plugin.running;

import dev.cantrip.error.CantripException;
import dev.cantrip.plugin.SettingsFile;
import dev.cantrip.plugin.weaving.Watchdog;
import java.nio.file.Path;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.List;
import org.slf4j.event.Level;

/** The host of plugins that run outside any project: default settings, no data folder and no limits. */
final class NoProject implements PluginHost {
    private static final Duration NO_LIMIT = ChronoUnit.MILLENNIA.getDuration();

    private final Watchdog watchdog = new Watchdog(new Watchdog.Terms(NO_LIMIT, NO_LIMIT, () -> 0, stuck -> {}));

    @Override
    public SettingsFile settings(String id) {
        return SettingsFile.empty("", List.of());
    }

    @Override
    public Path dataFolder(String id) {
        throw new CantripException("A plugin has a data folder only in a project.");
    }

    @Override
    public void print(Level level, String text) {
        System.err.println(text);
    }

    @Override
    public Watchdog watchdog() {
        return watchdog;
    }
}
