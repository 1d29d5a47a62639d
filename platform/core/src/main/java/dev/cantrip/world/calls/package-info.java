/** Nesting, listeners and failures: what every call into a world passes through. It uses none of the other machinery. */
@NullMarked
package dev.cantrip.world.calls;

import org.jspecify.annotations.NullMarked;
