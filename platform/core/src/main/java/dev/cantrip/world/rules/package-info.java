/**
 * Gathers what features declare, and validates rules against each other. It uses {@code world} and {@code feature}, and none
 * of the other machinery but {@code parts}.
 */
@NullMarked
package dev.cantrip.world.rules;

import org.jspecify.annotations.NullMarked;
