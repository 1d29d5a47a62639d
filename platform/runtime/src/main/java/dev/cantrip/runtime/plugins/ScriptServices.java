package dev.cantrip.runtime.plugins;

import dev.cantrip.plugin.PluginContext;
import dev.cantrip.plugin.Setting;
import dev.cantrip.script.module.PluginServices;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;

/** What a plugin's Java code is given, as its scripts reach it. */
record ScriptServices(PluginContext plugin) implements PluginServices {
    @Override
    public Object setting(
            String name,
            Object fallback,
            double min,
            double max,
            boolean whole,
            List<String> choices,
            String description) {
        return plugin.settings().declare(new Setting(name, fallback, min, max, whole, choices, description));
    }

    @Override
    public Supplier<Path> dataFolder() {
        return plugin::dataFolder;
    }
}
