/**
 * The table of commands: finding one by name, its help, and which of them a live game or a client has. It depends on the
 * packages beside it.
 */
@Internal
@NullMarked
package dev.cantrip.repl.prompt.command.table;

import dev.cantrip.error.Internal;
import org.jspecify.annotations.NullMarked;
