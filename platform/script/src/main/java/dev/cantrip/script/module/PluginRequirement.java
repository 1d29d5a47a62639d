package dev.cantrip.script.module;

import dev.cantrip.error.Origin;
import org.jspecify.annotations.Nullable;

/**
 * One call of {@code requirePlugin}, or one import from a plugin.
 *
 * @param versions the range that will do, or null for any
 */
public record PluginRequirement(String id, @Nullable String versions, Origin origin, boolean isImport) {}
