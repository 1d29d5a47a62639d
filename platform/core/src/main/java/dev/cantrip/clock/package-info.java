/** Time as whole flicks, the scheduler, and seeded random streams. It depends on {@code error} and {@code store}. */
@NullMarked
package dev.cantrip.clock;

import org.jspecify.annotations.NullMarked;
