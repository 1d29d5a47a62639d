/**
 * Sets aside the state of a disabled plugin, and puts it back when the plugin runs again. It edits a world's stored data
 * before {@code world.saving} reads it, so it needs none of the plugin's code. Of the other machinery it uses {@code parts},
 * {@code rules} and {@code rename}.
 */
@NullMarked
package dev.cantrip.world.disabling;

import org.jspecify.annotations.NullMarked;
