/**
 * The parts of {@code serve} and {@code connect}: the server's loop and saves, and simulated lag. It uses {@code
 * process}.
 */
@Internal
@NullMarked
package dev.cantrip.repl.cli.multiplayer;

import dev.cantrip.error.Internal;
import org.jspecify.annotations.NullMarked;
