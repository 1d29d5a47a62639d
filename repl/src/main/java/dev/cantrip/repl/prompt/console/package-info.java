/**
 * Where the prompt's lines come from and where its output goes: a terminal through JLine, or a pipe. All of the
 * prompt's threading is here, so that the packages above it run on the game's thread alone.
 */
@Internal
@NullMarked
package dev.cantrip.repl.prompt.console;

import dev.cantrip.error.Internal;
import org.jspecify.annotations.NullMarked;
