/**
 * Works out a function over ranges of its variables, and gives the results as a chart, a table or CSV. It depends on the
 * core's odds, the lab's CSV and the rest of the prompt but its commands.
 */
@Internal
@NullMarked
package dev.cantrip.repl.prompt.chart;

import dev.cantrip.error.Internal;
import org.jspecify.annotations.NullMarked;
