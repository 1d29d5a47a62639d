/** A file's text, places in it, and its mistakes. It depends on the core alone. */
@Internal
@NullMarked
package dev.cantrip.data.text;

import dev.cantrip.error.Internal;
import org.jspecify.annotations.NullMarked;
