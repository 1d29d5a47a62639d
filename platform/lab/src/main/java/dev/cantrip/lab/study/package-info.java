/**
 * Decides which batches to run from the results merged so far, and answers the question that was asked. It reaches games
 * only through a {@link dev.cantrip.lab.batch.BatchRunner}.
 */
@Internal
@NullMarked
package dev.cantrip.lab.study;

import dev.cantrip.error.Internal;
import org.jspecify.annotations.NullMarked;
