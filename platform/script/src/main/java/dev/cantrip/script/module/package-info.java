/** Finds, reads and edits a project's modules before GraalJS runs them. It uses no other package here. */
@NullMarked
package dev.cantrip.script.module;

import org.jspecify.annotations.NullMarked;
