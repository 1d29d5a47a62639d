/**
 * What a command of the prompt is: its row in the table, its arguments, and the completion of file names. The commands
 * themselves are in the packages below.
 */
@Internal
@NullMarked
package dev.cantrip.repl.prompt.command;

import dev.cantrip.error.Internal;
import org.jspecify.annotations.NullMarked;
