/**
 * The commands that read and write files: scripts, saves, plugins and exported tests. They depend on the live game.
 */
@Internal
@NullMarked
package dev.cantrip.repl.prompt.command.files;

import dev.cantrip.error.Internal;
import org.jspecify.annotations.NullMarked;
