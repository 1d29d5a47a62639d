package dev.cantrip.data.text;

import dev.cantrip.error.CantripException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Gathers a file's mistakes, so that one round of edits can mend them all. */
public final class Mistakes {
    private static final int MOST = 20;

    private final List<CantripException> found = new ArrayList<>();

    /** Goes on past an item that fails, until there are more mistakes than anyone would read. */
    public <T> void tryEach(Stream<T> items, Consumer<T> step) {
        for (Iterator<T> each = items.iterator(); found.size() < MOST && each.hasNext(); ) {
            T item = each.next();
            try {
                step.accept(item);
            } catch (CantripException mistake) {
                found.add(mistake);
            }
        }
    }

    public void throwIfAny() {
        if (!found.isEmpty()) {
            throw CantripException.of(found);
        }
    }
}
