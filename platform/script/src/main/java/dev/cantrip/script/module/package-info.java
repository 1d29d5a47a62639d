/** Reads and edits a project's modules before GraalJS runs them. It uses only {@code resolving} and {@code typescript}. */
@NullMarked
package dev.cantrip.script.module;

import org.jspecify.annotations.NullMarked;
