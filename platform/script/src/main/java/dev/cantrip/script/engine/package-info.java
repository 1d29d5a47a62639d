/** A GraalJS context that reaches nothing it should not, and its limits. It uses {@code module} and {@code failure}. */
@NullMarked
package dev.cantrip.script.engine;

import org.jspecify.annotations.NullMarked;
