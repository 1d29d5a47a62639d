/** The seeded random streams behind {@code world.random()}. It is machinery. It depends on {@code error} and {@code store}. */
@NullMarked
package dev.cantrip.clock.streams;

import org.jspecify.annotations.NullMarked;
