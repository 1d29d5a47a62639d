/**
 * What the prompt knows of JavaScript: one tokenizer, and the rewriting and cursor analysis that stand on it. It
 * never runs or parses code, and depends on the JDK alone.
 */
@Internal
@NullMarked
package dev.cantrip.repl.prompt.syntax;

import dev.cantrip.error.Internal;
import org.jspecify.annotations.NullMarked;
