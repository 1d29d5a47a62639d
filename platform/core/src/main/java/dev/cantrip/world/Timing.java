package dev.cantrip.world;

import dev.cantrip.error.Origin;
import java.time.Duration;

/**
 * What a {@link Profiler} has measured of one piece of code.
 *
 * @param name such as {@code execution 'damage'}, or {@code effect 'Burn': tick}
 * @param plugin the id of the plugin that it belongs to, or empty
 * @param self its time, less that of the measured code that it set off
 * @param total its time with all that it set off. Recursion is counted once
 */
public record Timing(String name, Origin origin, String plugin, long calls, Duration self, Duration total) {}
