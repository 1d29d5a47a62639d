/**
 * Runs what features have declared for the prompt, on behalf of the prompt and the lab. It may depend on {@code world}, its
 * {@code rules} and {@code feature}.
 */
@NullMarked
package dev.cantrip.world.narration;

import org.jspecify.annotations.NullMarked;
