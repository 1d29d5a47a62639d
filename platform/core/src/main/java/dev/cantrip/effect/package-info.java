/**
 * Effects, with the magnitudes, calculations and executions that give them their numbers. Start at
 * {@link dev.cantrip.effect.Effect} and {@link dev.cantrip.effect.Effects}. It depends on {@code world} and the packages
 * below it.
 */
@NullMarked
package dev.cantrip.effect;

import org.jspecify.annotations.NullMarked;
