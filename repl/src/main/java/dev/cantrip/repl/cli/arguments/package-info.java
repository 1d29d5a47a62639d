/**
 * The arguments that several commands share, and the wording of a wrong one. It uses no other package of the command
 * line.
 */
@Internal
@NullMarked
package dev.cantrip.repl.cli.arguments;

import dev.cantrip.error.Internal;
import org.jspecify.annotations.NullMarked;
