/** Freezes a project's modules once they have loaded. It uses {@code module} and {@code engine}. */
@NullMarked
package dev.cantrip.script.freezing;

import org.jspecify.annotations.NullMarked;
