package dev.cantrip.script.module;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;

/** What the project gives one plugin, for its scripts to use as they load. */
public interface PluginServices {
    /**
     * Declares a setting, and returns its value.
     *
     * @param fallback a double, a boolean, a string or a list of strings
     * @param choices empty for any string
     */
    Object setting(
            String name,
            Object fallback,
            double min,
            double max,
            boolean whole,
            List<String> choices,
            String description);

    /** It makes the folder when it is asked, and may be kept after the load. */
    Supplier<Path> dataFolder();
}
