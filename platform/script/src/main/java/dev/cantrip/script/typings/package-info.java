/**
 * Writes a game's script API for editors and for people, behind {@link dev.cantrip.script.typings.Typings}. It depends
 * on its own {@code index} and on the core.
 */
@NullMarked
package dev.cantrip.script.typings;

import org.jspecify.annotations.NullMarked;
