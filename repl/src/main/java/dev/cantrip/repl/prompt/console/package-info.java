/**
 * Where the prompt's lines come from and where its output goes: a terminal through JLine, or a pipe. All of the
 * prompt's threading is here, so that the packages above it run on the game's thread alone.
 */
@NullMarked
package dev.cantrip.repl.prompt.console;

import org.jspecify.annotations.NullMarked;
