package dev.cantrip.repl.prompt.console;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import org.jline.keymap.KeyMap;
import org.jline.reader.Binding;
import org.jline.reader.Buffer;
import org.jline.reader.LineReader;
import org.jline.reader.Reference;
import org.jline.reader.Widget;

/** The keys that act differently from JLine's defaults. */
final class Keys {
    static final String INDENT = "  ";

    private static final long PASTE_MILLIS = 5;

    private Keys() {}

    static void bind(SharedReader reader) {
        Map<String, Widget> widgets = reader.getWidgets();
        Widget complete = requireNonNull(widgets.get(LineReader.COMPLETE_WORD));
        widgets.put(LineReader.EXPAND_OR_COMPLETE, () -> tab(reader, complete));

        // JLine's own closers take away the spaces before them wherever they are typed, even inside a string.
        Widget insert = requireNonNull(widgets.get(LineReader.SELF_INSERT));
        for (String closer :
                List.of(LineReader.INSERT_CLOSE_CURLY, LineReader.INSERT_CLOSE_PAREN, LineReader.INSERT_CLOSE_SQUARE)) {
            widgets.put(closer, () -> {
                outdent(reader.getBuffer());
                return insert.apply();
            });
        }

        // An arrow that is pressed while a line runs arrives in the terminal's other spelling.
        KeyMap<Binding> keys = requireNonNull(reader.getKeyMaps().get(LineReader.MAIN));
        Map.of(
                        "A", LineReader.UP_LINE_OR_SEARCH,
                        "B", LineReader.DOWN_LINE_OR_SEARCH,
                        "C", LineReader.FORWARD_CHAR,
                        "D", LineReader.BACKWARD_CHAR,
                        "H", LineReader.BEGINNING_OF_LINE,
                        "F", LineReader.END_OF_LINE)
                .forEach((letter, widget) -> keys.bind(new Reference(widget), "\033[" + letter));
    }

    /** A terminal without bracketed paste sends a paste as keys. No finger is that quick, so tabs with text on their heels are text. */
    private static boolean tab(SharedReader reader, Widget complete) {
        int tabs = 1;
        while (reader.peekCharacter(PASTE_MILLIS) == '\t') {
            reader.readCharacter();
            tabs++;
        }
        if (reader.peekCharacter(PASTE_MILLIS) >= 0) {
            reader.getBuffer().write("\t".repeat(tabs));
            return true;
        }
        return indent(reader.getBuffer()) || complete.apply();
    }

    private static boolean indent(Buffer buffer) {
        boolean indenting = isInIndentation(buffer);
        if (indenting) {
            buffer.write(INDENT);
        }
        return indenting;
    }

    private static void outdent(Buffer buffer) {
        String before = buffer.upToCursor();
        if (isInIndentation(buffer) && before.endsWith(INDENT) && LineEditor.indentation(before) > 0) {
            buffer.backspace(INDENT.length());
        }
    }

    private static boolean isInIndentation(Buffer buffer) {
        String before = buffer.upToCursor();
        int lineStart = before.lastIndexOf('\n');
        return lineStart >= 0 && before.substring(lineStart).isBlank();
    }
}
