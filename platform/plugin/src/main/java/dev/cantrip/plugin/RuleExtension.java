package dev.cantrip.plugin;

import org.pf4j.ExtensionPoint;

/**
 * What the extension points for a single rule have in common. Each game gets its own instance of an extension, and calls
 * it from one thread. An instance keeps no state of the world's: snapshots and reloads would not see it.
 */
public interface RuleExtension extends ExtensionPoint {
    /** The name by which scripts and other rules use it. */
    String name();

    /**
     * Whether it takes the place of the game's rule of that name, for as long as the plugin is installed. Otherwise a
     * second rule of that name is a mistake.
     */
    default boolean replaces() {
        return false;
    }
}
