/**
 * Turns plain values into what the prompt prints: styled lines, tables, the change log and plots. It depends on
 * the terminal package, and knows nothing of a running game.
 */
@Internal
@NullMarked
package dev.cantrip.repl.prompt.view;

import dev.cantrip.error.Internal;
import org.jspecify.annotations.NullMarked;
