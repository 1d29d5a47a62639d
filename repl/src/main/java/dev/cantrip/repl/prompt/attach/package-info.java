/**
 * The prompt on a live game. The game's process runs the lines, in a {@code Reception} with a {@code Visitor} for each user; the
 * user's process only edits and prints them, in an {@code AttachedPrompt}. Nothing that the game's side uses may need JLine or
 * picocli, and the game's thread never touches a socket.
 */
@Internal
@NullMarked
package dev.cantrip.repl.prompt.attach;

import dev.cantrip.error.Internal;
import org.jspecify.annotations.NullMarked;
