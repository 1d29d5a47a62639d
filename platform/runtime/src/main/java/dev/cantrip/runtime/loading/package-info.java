/**
 * Loads a project's scripts and plugins into a game, all or nothing, and gives those plugins their settings and data
 * folders. Start at {@code Loader}. It uses {@code plugins} and {@code files}.
 */
@Internal
@NullMarked
package dev.cantrip.runtime.loading;

import dev.cantrip.error.Internal;
import org.jspecify.annotations.NullMarked;
