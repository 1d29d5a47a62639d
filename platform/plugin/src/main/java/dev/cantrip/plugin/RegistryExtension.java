package dev.cantrip.plugin;

import dev.cantrip.world.Source;
import org.pf4j.ExtensionPoint;

/** Any other rules: tags, attribute sets, effects, abilities, machines, input, subsystems and listeners. Mark the class with {@link org.pf4j.Extension}. */
public interface RegistryExtension extends ExtensionPoint {
    /**
     * Called as the plugin starts, and again only for one that {@linkplain PluginContext#extensions reads its extension
     * points} here. Whatever it adds leaves the game when the plugin does.
     */
    void register(Source rules);
}
