/**
 * Runs batches on this machine's threads, each in a game of its own. It knows nothing of plans or statistics.
 */
@Internal
@NullMarked
package dev.cantrip.lab.worker;

import dev.cantrip.error.Internal;
import org.jspecify.annotations.NullMarked;
