/**
 * Turns plain values into what the prompt prints: coloured code, the change log, plots and the picture of {@code :view}.
 * It depends on the styled text of {@code feature.prompt}.
 */
@Internal
@NullMarked
package dev.cantrip.repl.prompt.view;

import dev.cantrip.error.Internal;
import org.jspecify.annotations.NullMarked;
