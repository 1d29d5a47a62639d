/** Loads a project's scripts into a game. It uses every other package here but {@code typings}. */
@NullMarked
package dev.cantrip.script.loading;

import org.jspecify.annotations.NullMarked;
