/**
 * What becomes of stored names under other rules: which are renamed, which are retired, and which would be lost. It
 * depends on {@code error}, {@code store} and {@code tag}.
 */
@NullMarked
package dev.cantrip.rename;

import org.jspecify.annotations.NullMarked;
