/** Reads the nested values that a cell can hold. It depends on {@code text} and {@code sheet}. */
@Internal
@NullMarked
package dev.cantrip.data.structure;

import dev.cantrip.error.Internal;
import org.jspecify.annotations.NullMarked;
