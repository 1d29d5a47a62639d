/**
 * Arranges the declarations of a game's features as topics with TypeScript signatures, which the typings, the reference
 * page, {@code :help} and completion all read. It depends on the core's declarations and the script module's exports,
 * and runs no script.
 */
@NullMarked
package dev.cantrip.script.typings.index;

import org.jspecify.annotations.NullMarked;
