/**
 * The interactive prompt: reads lines from a terminal or a pipe, runs them against an open project, and prints
 * what changed. Everything but reading happens on the game's thread. It depends on the runtime and on JLine.
 */
@Internal
@NullMarked
package dev.cantrip.repl.prompt;

import dev.cantrip.error.Internal;
import org.jspecify.annotations.NullMarked;
