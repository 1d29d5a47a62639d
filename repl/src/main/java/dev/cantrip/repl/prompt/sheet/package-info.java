/**
 * Lays out what is in a world: entities, machines and players. It only reads, and depends on the engine and the
 * view.
 */
@Internal
@NullMarked
package dev.cantrip.repl.prompt.sheet;

import dev.cantrip.error.Internal;
import org.jspecify.annotations.NullMarked;
