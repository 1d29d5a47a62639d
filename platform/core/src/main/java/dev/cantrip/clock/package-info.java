/** Time as whole flicks, and the scheduler. It depends on {@code error} and {@code store}. */
@NullMarked
package dev.cantrip.clock;

import org.jspecify.annotations.NullMarked;
