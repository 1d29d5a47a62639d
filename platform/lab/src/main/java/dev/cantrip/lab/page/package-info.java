/**
 * Draws a report as one HTML page. It reads only the lab's API, and writes numbers as {@code report} does.
 */
@Internal
@NullMarked
package dev.cantrip.lab.page;

import dev.cantrip.error.Internal;
import org.jspecify.annotations.NullMarked;
