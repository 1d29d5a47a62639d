/** Looks through an Unreal project for what a script can import. It depends on the data module alone. */
@NullMarked
package dev.cantrip.repl.unreal;

import org.jspecify.annotations.NullMarked;
