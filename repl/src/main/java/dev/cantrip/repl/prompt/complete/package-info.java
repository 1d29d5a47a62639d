/**
 * Completion of JavaScript, from the declarations, the registry and the names in scope. It never runs the user's code,
 * and depends on the syntax package and the runtime.
 */
@Internal
@NullMarked
package dev.cantrip.repl.prompt.complete;

import dev.cantrip.error.Internal;
import org.jspecify.annotations.NullMarked;
