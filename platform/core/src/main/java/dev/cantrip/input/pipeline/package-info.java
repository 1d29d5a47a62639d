/** The built-in modifiers and triggers, and the lists of them that a mapping or an action has. It uses {@code input}. */
@NullMarked
package dev.cantrip.input.pipeline;

import org.jspecify.annotations.NullMarked;
