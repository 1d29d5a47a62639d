package dev.cantrip.script;

import dev.cantrip.error.Internal;
import dev.cantrip.error.Origin;
import org.jspecify.annotations.Nullable;

/**
 * One call of {@code requirePlugin}.
 *
 * @param versions the range that will do, or null for any
 */
@Internal
public record PluginRequirement(String id, @Nullable String versions, Origin origin) {}
