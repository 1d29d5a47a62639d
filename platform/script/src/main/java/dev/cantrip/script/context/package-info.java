/** One sandbox bound to one game, and what the code that is running in it may do. It uses {@code binding}. */
@NullMarked
package dev.cantrip.script.context;

import org.jspecify.annotations.NullMarked;
