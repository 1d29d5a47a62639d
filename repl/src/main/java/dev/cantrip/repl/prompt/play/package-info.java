/**
 * Runs the world in real time, with the keyboard as a player's input and a live panel. It depends on the live
 * game, its sheets and the console.
 */
@Internal
@NullMarked
package dev.cantrip.repl.prompt.play;

import dev.cantrip.error.Internal;
import org.jspecify.annotations.NullMarked;
