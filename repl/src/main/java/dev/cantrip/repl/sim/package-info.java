/**
 * What {@code cantrip sim} and {@code :sim} share: their options, and a report as a terminal shows it. It depends on the
 * lab and on the prompt's views, and on neither the command line nor the prompt's commands.
 */
@Internal
@NullMarked
package dev.cantrip.repl.sim;

import dev.cantrip.error.Internal;
import org.jspecify.annotations.NullMarked;
