/**
 * Changes a project's {@code plugins} folder together with its game, and packs plugins. It uses {@code loading}.
 */
@Internal
@NullMarked
package dev.cantrip.runtime.installing;

import dev.cantrip.error.Internal;
import org.jspecify.annotations.NullMarked;
