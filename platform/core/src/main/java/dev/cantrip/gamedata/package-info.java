/** A game's own state, on entities and the world, as a feature. It uses only what a plugin can. */
@NullMarked
package dev.cantrip.gamedata;

import org.jspecify.annotations.NullMarked;
