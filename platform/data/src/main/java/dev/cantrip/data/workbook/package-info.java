/** Turns a workbook's sheet into text. Only this package loads the libraries for that. It depends on {@code text}. */
@Internal
@NullMarked
package dev.cantrip.data.workbook;

import dev.cantrip.error.Internal;
import org.jspecify.annotations.NullMarked;
