/**
 * The commands that try things out: moving the clock and turning it back, charts, odds and simulations. They depend on the
 * live game and the view.
 */
@Internal
@NullMarked
package dev.cantrip.repl.prompt.command.experiment;

import dev.cantrip.error.Internal;
import org.jspecify.annotations.NullMarked;
