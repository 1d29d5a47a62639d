/** Hierarchical tags, the table that declares them, and queries over them. It depends on {@code error} and {@code store}. */
@NullMarked
package dev.cantrip.tag;

import org.jspecify.annotations.NullMarked;
