/**
 * What scripts test with: {@code test}, {@code describe} and {@code expect}, and the snapshots and coverage of a run. It uses
 * {@code context} and {@code prompt}.
 */
@NullMarked
package dev.cantrip.script.testing;

import org.jspecify.annotations.NullMarked;
