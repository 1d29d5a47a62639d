/** Declares what scripts and the prompt see of {@code input}. */
@NullMarked
package dev.cantrip.input.feature;

import org.jspecify.annotations.NullMarked;
