/** Turns what GraalJS throws into one sentence at the user's own line, with their call stack. It uses {@code module}. */
@NullMarked
package dev.cantrip.script.failure;

import org.jspecify.annotations.NullMarked;
