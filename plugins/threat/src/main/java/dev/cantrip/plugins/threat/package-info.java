/** The {@code threat} plugin: a whole feature in one jar. Like any plugin, it depends only on core and the extension points. */
@NullMarked
package dev.cantrip.plugins.threat;

import org.jspecify.annotations.NullMarked;
