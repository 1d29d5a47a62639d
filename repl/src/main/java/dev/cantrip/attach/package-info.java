/** The one call by which a host lets {@code cantrip attach} open the prompt on its game. */
@NullMarked
package dev.cantrip.attach;

import org.jspecify.annotations.NullMarked;
