/** Writes a whole world as data, and reads it again. It uses all the other machinery. */
@NullMarked
package dev.cantrip.world.saving;

import org.jspecify.annotations.NullMarked;
