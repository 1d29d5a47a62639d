/**
 * What a feature gives to the prompt: lines of text whose styles say what they mean, and the parts of a command. It knows
 * nothing of terminals or colours. It may depend on {@code world} and what lies below that.
 */
@NullMarked
package dev.cantrip.feature.prompt;

import org.jspecify.annotations.NullMarked;
