/**
 * The commands that look at the world and its rules, such as {@code :show} and {@code :why}. They depend on the live game,
 * the sheets and the view.
 */
@Internal
@NullMarked
package dev.cantrip.repl.prompt.command.inspect;

import dev.cantrip.error.Internal;
import org.jspecify.annotations.NullMarked;
