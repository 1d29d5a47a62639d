/** Runs lines that are typed at a prompt, with names in scope and no imports. It uses {@code context}. */
@NullMarked
package dev.cantrip.script.prompt;

import org.jspecify.annotations.NullMarked;
