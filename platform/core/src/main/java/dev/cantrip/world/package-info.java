/**
 * A game's registry of rules, and its world of entities with their tags and attributes. All else is added by a
 * {@link dev.cantrip.feature.Feature}. This package is the API, and those inside it are its machinery. It depends on
 * {@code feature}, on {@code attribute} and on the packages below that.
 */
@NullMarked
package dev.cantrip.world;

import org.jspecify.annotations.NullMarked;
