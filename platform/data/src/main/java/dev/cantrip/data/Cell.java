package dev.cantrip.data;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import java.util.function.Function;

/** A value without its quotes and padding, and where in the file it starts. */
record Cell(String text, Text file, int offset, Kind kind) {
    enum Kind {
        /** Text that says nothing of its type, as in CSV. */
        UNTYPED,
        /** What a CSV row that stops short has under the remaining columns. */
        MISSING,
        /** A string of JSON. */
        STRING,
        /** Any other value of JSON. */
        LITERAL
    }

    Cell(String text, Text file, int offset) {
        this(text, file, offset, Kind.UNTYPED);
    }

    boolean isEmpty() {
        return text.isEmpty();
    }

    /** In any letter case, and as the editor displays it: {@code Base Value} is {@code BaseValue}. */
    boolean is(String word) {
        return text.replace(" ", "").replace("_", "").equalsIgnoreCase(word);
    }

    int line() {
        return file.lineOf(offset);
    }

    String quoted() {
        return Names.quote(text);
    }

    CantripException mistake(String sentence) {
        return file.mistake(sentence, offset);
    }

    /** What a reader makes of the text. Its mistake is placed here. */
    <T> T as(Function<String, T> reader) {
        try {
            return reader.apply(text);
        } catch (CantripException e) {
            throw e.at(file.origin(offset));
        }
    }

    /** @param what what this and the earlier cell both give, such as {@code The row 'Goblin'} */
    CantripException repeats(String what, Cell earlier) {
        return mistake(what + " appears twice: on line " + earlier.line()
                + (earlier.line() == line()
                        ? ", at columns " + file.origin(earlier.offset).column() + " and "
                                + file.origin(offset).column()
                        : " and on line " + line())
                + ".");
    }
}
