package dev.cantrip.data.text;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import java.util.function.Function;

/** A value without its quotes and padding, and where in the file it starts. */
public record Cell(String text, Text file, int offset, Kind kind) {
    public enum Kind {
        /** Text that says nothing of its type, as in CSV. */
        UNTYPED,
        /** A workbook's number, which is written in one way only. */
        NUMBER,
        /** What a CSV row that stops short has under the remaining columns, and a JSON row for a name that it lacks. */
        MISSING,
        /** A string of JSON. */
        STRING,
        /** Any other value of JSON. */
        LITERAL
    }

    public Cell(String text, Text file, int offset) {
        this(text, file, offset, Kind.UNTYPED);
    }

    public boolean isEmpty() {
        return text.isEmpty();
    }

    /** In any letter case, and as the editor displays it: {@code Base Value} is {@code BaseValue}. */
    public boolean is(String word) {
        return squeezed(text).equalsIgnoreCase(squeezed(word));
    }

    private static String squeezed(String name) {
        return name.replace(" ", "").replace("_", "");
    }

    public int line() {
        return file.lineOf(offset);
    }

    public String quoted() {
        return Names.quote(text);
    }

    public CantripException mistake(String sentence) {
        return file.mistake(sentence, offset);
    }

    /** What a reader makes of the text. Its mistake is placed here. */
    public <T> T as(Function<String, T> reader) {
        try {
            return reader.apply(text);
        } catch (CantripException e) {
            throw file.placed(e, offset);
        }
    }

    /** The mistake of giving what an earlier cell gave, such as {@code The row 'Goblin'}. */
    public CantripException repeats(String what, Cell earlier) {
        return file.repeated(what, earlier.offset, offset, "");
    }
}
