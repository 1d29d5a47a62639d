/** Loads the scripts of a project and its plugins into a game. It uses every other package here but {@code typings}. */
@NullMarked
package dev.cantrip.script.loading;

import org.jspecify.annotations.NullMarked;
