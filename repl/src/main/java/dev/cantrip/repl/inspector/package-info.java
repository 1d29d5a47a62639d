/**
 * Lets a debugger attach, by the Chrome DevTools protocol. GraalVM's inspector does the debugging. This package stands
 * between it and the client, to guard the port and to show scripts as they were written. It uses the script module alone.
 */
@NullMarked
package dev.cantrip.repl.inspector;

import org.jspecify.annotations.NullMarked;
