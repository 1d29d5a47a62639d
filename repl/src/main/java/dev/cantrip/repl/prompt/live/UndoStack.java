package dev.cantrip.repl.prompt.live;

import dev.cantrip.error.CantripException;
import dev.cantrip.runtime.ReloadUndo;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** The ways back from the latest lines and reloads, within a budget of memory. It remembers why it goes back no further. */
final class UndoStack {
    static final String EMPTY = "There is nothing to undo.";
    static final long MOST_BYTES = 64L << 20;
    static final int MOST_ENTITIES = 20_000;

    /** Each keeps a whole context of scripts open. */
    static final int MOST_RELOADS = 10;

    /** @param reload null for a line */
    record Entry(
            String typed,
            long bytes,
            Runnable back,
            @Nullable ReloadUndo reload) {}

    private final Deque<Entry> entries = new ArrayDeque<>();
    private String whyEmpty = EMPTY;
    private long bytes;

    void push(String typed, long size, Runnable back) {
        push(new Entry(typed, size, back, null));
    }

    /** However large the world, the reload can be taken back until the next change. */
    void pushReload(String what, ReloadUndo reload, Runnable back) {
        push(new Entry(what, Math.min(reload.size(), MOST_BYTES), back, reload));
        while (entries.stream().filter(entry -> entry.reload != null).count() > MOST_RELOADS) {
            dropOldest(MOST_RELOADS + " reloads");
        }
    }

    private void push(Entry entry) {
        entries.push(entry);
        bytes += entry.bytes;
        while (bytes > MOST_BYTES) {
            dropOldest((MOST_BYTES >> 20) + " MB");
        }
    }

    private void dropOldest(String limit) {
        forget(entries.removeLast());
        whyEmpty = "Undo goes back no further: it holds at most " + limit + ".";
    }

    /** Goes back one line or reload, and returns it. */
    Entry undo() {
        Entry last = entries.peek();
        if (last == null) {
            throw new CantripException(whyEmpty);
        }
        last.back.run();
        forget(entries.pop());
        return last;
    }

    void clear(String why) {
        entries.forEach(this::forget);
        entries.clear();
        whyEmpty = why;
    }

    private void forget(Entry entry) {
        bytes -= entry.bytes;
        if (entry.reload != null) {
            entry.reload.close();
        }
    }
}
