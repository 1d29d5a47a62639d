/**
 * The running game as the prompt holds it: each line as a change that is reported, can be rolled back or undone,
 * and is remembered for plots and exports. It depends on the runtime, the console and the view.
 */
@Internal
@NullMarked
package dev.cantrip.repl.prompt.live;

import dev.cantrip.error.Internal;
import org.jspecify.annotations.NullMarked;
