/** Holds the state that features declare, and tells them what they asked to hear. It uses {@code calls} and {@code values}. */
@NullMarked
package dev.cantrip.world.parts;

import org.jspecify.annotations.NullMarked;
