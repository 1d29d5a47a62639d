/**
 * The door: how a built-in feature, a plugin or a host adds to Cantrip. Start at {@link dev.cantrip.feature.Feature}. It uses
 * {@code world} and the packages inside this one.
 */
@NullMarked
package dev.cantrip.feature;

import org.jspecify.annotations.NullMarked;
