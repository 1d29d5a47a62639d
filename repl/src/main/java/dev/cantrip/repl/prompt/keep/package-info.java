/**
 * Moves a rule that was typed at the prompt into a script, with all that it needs there. It uses {@code live} and {@code
 * syntax}.
 */
@Internal
@NullMarked
package dev.cantrip.repl.prompt.keep;

import dev.cantrip.error.Internal;
import org.jspecify.annotations.NullMarked;
