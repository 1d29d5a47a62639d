/**
 * The commands that start with a colon, each a thin layer over the engine's API. It depends on the live game and
 * the view.
 */
@Internal
@NullMarked
package dev.cantrip.repl.prompt.command;

import dev.cantrip.error.Internal;
import org.jspecify.annotations.NullMarked;
