package dev.cantrip.repl.prompt.keep;

import dev.cantrip.repl.prompt.syntax.Outline.Span;

/**
 * A statement or a call in something that was typed.
 *
 * @param input which of the inputs it is in, from 0
 * @param typed the whole of that input
 */
record Piece(int input, String typed, Span span) {
    String text() {
        return span.in(typed);
    }

    boolean contains(Piece other) {
        return input == other.input && span.contains(other.span);
    }

    boolean isBefore(Piece other) {
        return input < other.input || (input == other.input && span.end() <= other.span.start());
    }
}
