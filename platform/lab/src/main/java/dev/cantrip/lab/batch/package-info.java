/**
 * The seam between deciding what to run and running it: batches and their results as plain, serializable data, and the
 * {@link dev.cantrip.lab.batch.BatchRunner} that turns the one into the other. It depends on no game.
 */
@Internal
@NullMarked
package dev.cantrip.lab.batch;

import dev.cantrip.error.Internal;
import org.jspecify.annotations.NullMarked;
