/**
 * The {@code cantrip} command: its arguments, exit statuses and printed results. Each command is a thin layer over the
 * runtime, the typings or the prompt, and nothing depends on this package.
 */
@Internal
@NullMarked
package dev.cantrip.repl.cli;

import dev.cantrip.error.Internal;
import org.jspecify.annotations.NullMarked;
