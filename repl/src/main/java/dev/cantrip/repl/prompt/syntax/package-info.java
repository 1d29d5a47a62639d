/**
 * What the prompt knows of JavaScript: one tokenizer, and the rewriting and cursor analysis that stand on it. It
 * never runs or parses code, and depends on the JDK alone.
 */
@NullMarked
package dev.cantrip.repl.prompt.syntax;

import org.jspecify.annotations.NullMarked;
