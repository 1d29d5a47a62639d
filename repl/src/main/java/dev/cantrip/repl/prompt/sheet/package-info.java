/**
 * What {@code :show} prints of an entity, a player and the world: their own values, and then a section from each feature. It
 * names no feature, and depends on nothing of the prompt but its names for attributes.
 */
@NullMarked
package dev.cantrip.repl.prompt.sheet;

import org.jspecify.annotations.NullMarked;
