/** Reads tags from settings, tables, C++ and folders. It depends on {@code text} and {@code sheet}. */
@Internal
@NullMarked
package dev.cantrip.data.tags;

import dev.cantrip.error.Internal;
import org.jspecify.annotations.NullMarked;
