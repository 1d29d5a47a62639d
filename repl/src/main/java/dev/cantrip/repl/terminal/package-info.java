/**
 * Text on its way to a terminal: styles become colours where those are wanted. It depends on the styled text of
 * {@code feature.prompt} alone.
 */
@Internal
@NullMarked
package dev.cantrip.repl.terminal;

import dev.cantrip.error.Internal;
import org.jspecify.annotations.NullMarked;
