/**
 * Text on its way to a terminal: control characters made harmless, and colour where it is wanted. It depends on
 * nothing else in Cantrip.
 */
@Internal
@NullMarked
package dev.cantrip.repl.terminal;

import dev.cantrip.error.Internal;
import org.jspecify.annotations.NullMarked;
