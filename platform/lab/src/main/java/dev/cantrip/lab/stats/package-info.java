/**
 * Means, intervals, percentiles and paired differences of the values that runs returned. It knows nothing of games.
 */
@Internal
@NullMarked
package dev.cantrip.lab.stats;

import dev.cantrip.error.Internal;
import org.jspecify.annotations.NullMarked;
