/** Declares what scripts and the prompt see of {@code physics}. */
@NullMarked
package dev.cantrip.physics.feature;

import org.jspecify.annotations.NullMarked;
