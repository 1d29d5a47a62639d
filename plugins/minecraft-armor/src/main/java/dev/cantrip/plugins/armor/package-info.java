/** The {@code minecraft-armor} plugin: one execution. Like any plugin, it depends only on core and the extension points. */
@NullMarked
package dev.cantrip.plugins.armor;

import org.jspecify.annotations.NullMarked;
