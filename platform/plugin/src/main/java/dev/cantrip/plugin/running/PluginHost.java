package dev.cantrip.plugin.running;

import dev.cantrip.plugin.SettingsFile;
import dev.cantrip.plugin.weaving.Watchdog;
import java.nio.file.Path;
import org.slf4j.event.Level;

/** What one game's plugins get from the project that they run in. */
public interface PluginHost {
    /** What the project sets, for the load that is being prepared. */
    SettingsFile settings(String id);

    /** It exists once this has returned. Any thread may ask. */
    Path dataFolder(String id);

    /** Shows the user some lines, which are safe for a terminal. Any thread may call it. */
    void print(Level level, String text);

    Watchdog watchdog();
}
