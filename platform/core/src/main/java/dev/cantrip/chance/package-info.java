/** Dice and other draws, and exact odds, as a feature. It uses only what a plugin can. */
@NullMarked
package dev.cantrip.chance;

import org.jspecify.annotations.NullMarked;
