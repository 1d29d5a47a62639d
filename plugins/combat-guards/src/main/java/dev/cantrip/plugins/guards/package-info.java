/**
 * The {@code combat-guards} plugin: guards and calculations that are set up by params. Like any plugin, it depends only on
 * core and the extension points.
 */
@NullMarked
package dev.cantrip.plugins.guards;

import org.jspecify.annotations.NullMarked;
