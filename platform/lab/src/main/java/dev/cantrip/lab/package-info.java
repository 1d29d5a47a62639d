/**
 * The balance lab: it repeats a scenario in fixed batches, and turns the results into intervals, comparisons, rankings,
 * weights and solutions. This package is its API, and those below it are its machinery.
 * Start at {@link dev.cantrip.lab.Lab}. It may depend on the runtime and all below it.
 */
@NullMarked
package dev.cantrip.lab;

import org.jspecify.annotations.NullMarked;
