/**
 * The steps that the engine took, as data, and their rendering as text. It depends on {@code error} alone, so a trace
 * keeps no entity or rule alive.
 */
@NullMarked
package dev.cantrip.trace;

import org.jspecify.annotations.NullMarked;
