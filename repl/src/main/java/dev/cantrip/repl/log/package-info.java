/**
 * The numbered combat log, and its wording. It depends on the core alone, and knows nothing of a terminal.
 */
@Internal
@NullMarked
package dev.cantrip.repl.log;

import dev.cantrip.error.Internal;
import org.jspecify.annotations.NullMarked;
