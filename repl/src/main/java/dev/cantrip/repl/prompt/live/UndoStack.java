package dev.cantrip.repl.prompt.live;

import dev.cantrip.error.CantripException;
import java.util.ArrayDeque;
import java.util.Deque;

/** The ways back from the latest lines, within a budget of memory. It remembers why it goes back no further. */
final class UndoStack {
    static final String EMPTY = "There is nothing to undo.";
    static final long MOST_BYTES = 64L << 20;
    static final int MOST_ENTITIES = 20_000;

    private record Entry(String typed, long bytes, Runnable back) {}

    private final Deque<Entry> entries = new ArrayDeque<>();
    private String whyEmpty = EMPTY;
    private long bytes;

    void push(String typed, long size, Runnable back) {
        entries.push(new Entry(typed, size, back));
        bytes += size;
        while (bytes > MOST_BYTES) {
            bytes -= entries.removeLast().bytes;
            whyEmpty = "Undo goes back no further: it holds at most " + (MOST_BYTES >> 20) + " MB.";
        }
    }

    /** Goes back one line, and returns it. */
    String undo() {
        Entry last = entries.peek();
        if (last == null) {
            throw new CantripException(whyEmpty);
        }
        last.back.run();
        bytes -= entries.pop().bytes;
        return last.typed;
    }

    void clear(String why) {
        entries.clear();
        bytes = 0;
        whyEmpty = why;
    }
}
