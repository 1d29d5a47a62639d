/** Times an engine's functions, and the rules of its games. It uses {@code engine}. */
@NullMarked
package dev.cantrip.script.profiling;

import org.jspecify.annotations.NullMarked;
