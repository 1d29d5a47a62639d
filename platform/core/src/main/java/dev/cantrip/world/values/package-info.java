/** Attribute values, their modifiers and their recomputation. Of the other machinery it uses {@code calls}. */
@NullMarked
package dev.cantrip.world.values;

import org.jspecify.annotations.NullMarked;
