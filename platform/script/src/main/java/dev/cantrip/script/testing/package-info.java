/** What scripts test with: {@code test} and {@code expect}. It uses {@code context} and {@code prompt}. */
@NullMarked
package dev.cantrip.script.testing;

import org.jspecify.annotations.NullMarked;
