/** Finds a table's rows and the types of its columns, in CSV or JSON. It depends on {@code text}. */
@Internal
@NullMarked
package dev.cantrip.data.sheet;

import dev.cantrip.error.Internal;
import org.jspecify.annotations.NullMarked;
