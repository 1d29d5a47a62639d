/**
 * The process that a command runs in: its installation, JVM, output and signals. It uses no other package of the
 * command line.
 */
@Internal
@NullMarked
package dev.cantrip.repl.cli.process;

import dev.cantrip.error.Internal;
import org.jspecify.annotations.NullMarked;
