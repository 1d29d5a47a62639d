/** The one way that Cantrip writes a user's file. It depends on {@code error} and Jackson. */
@NullMarked
package dev.cantrip.output;

import org.jspecify.annotations.NullMarked;
