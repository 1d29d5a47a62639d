package dev.cantrip.runtime;

import java.nio.file.Path;
import java.util.List;

/**
 * One plugin, for a listing.
 *
 * @param description empty if its manifest has none
 * @param jar its jar, or its folder
 * @param dependencies the ids of the plugins that it cannot run without
 * @param provides its rules, such as {@code execution minecraftArmor} or {@code guard wounded (replaces the game's)}
 */
public record PluginInfo(
        String id,
        String version,
        String description,
        Path jar,
        Scope scope,
        List<String> dependencies,
        List<String> provides) {

    /** Where a plugin comes from. */
    public enum Scope {
        /** The project's {@code plugins} folder. */
        PROJECT,
        /** Cantrip's own, loaded because a script or another plugin needs it. */
        BUNDLED,
        /** An extra jar, or one installed in a read-only project: it lasts until the project closes. */
        SESSION
    }
}
