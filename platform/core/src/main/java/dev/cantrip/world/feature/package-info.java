/** Declares what {@code world} itself gives to scripts and the prompt, in the way that any feature does. */
@NullMarked
package dev.cantrip.world.feature;

import org.jspecify.annotations.NullMarked;
