/** Procs: what a lasting effect does when its owner deals or takes a hit. */
@NullMarked
package dev.cantrip.proc;

import org.jspecify.annotations.NullMarked;
