/** Reads curve tables and rich curves. It depends on {@code text}, {@code sheet} and {@code structure}. */
@Internal
@NullMarked
package dev.cantrip.data.curves;

import dev.cantrip.error.Internal;
import org.jspecify.annotations.NullMarked;
