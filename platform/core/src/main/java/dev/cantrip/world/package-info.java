/**
 * A game's registry of rules, and its world of entities with their tags and attributes. Every other feature is a
 * {@link dev.cantrip.world.Subsystem} in a package above this one. It depends on {@code attribute} and the packages
 * below it.
 */
@NullMarked
package dev.cantrip.world;

import org.jspecify.annotations.NullMarked;
