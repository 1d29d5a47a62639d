/**
 * The {@code cantrip} command, with a class for each subcommand. Start at {@code Cli}. Each is a thin layer over the
 * runtime, the lab or the prompt, and its helpers are in the packages below this one. Nothing else depends on this
 * package.
 */
@Internal
@NullMarked
package dev.cantrip.repl.cli;

import dev.cantrip.error.Internal;
import org.jspecify.annotations.NullMarked;
