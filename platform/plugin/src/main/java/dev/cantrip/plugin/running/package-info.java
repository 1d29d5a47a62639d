/**
 * Starts and stops plugins, each with a class loader of its own. A running plugin gives one source of rules, which the
 * caller swaps into a game. It uses {@code jar} and {@code weaving}.
 */
@Internal
@NullMarked
package dev.cantrip.plugin.running;

import dev.cantrip.error.Internal;
import org.jspecify.annotations.NullMarked;
