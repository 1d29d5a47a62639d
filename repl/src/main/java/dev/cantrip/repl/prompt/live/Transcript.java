package dev.cantrip.repl.prompt.live;

import dev.cantrip.repl.prompt.syntax.Snippet;
import java.util.ArrayList;
import java.util.List;

/** The lines that led to the world as it stands, for {@code :export}. Those that failed or were undone are not in it. */
public final class Transcript {
    /** Stands for the project's scene in a line's script. */
    public static final String SCENE = "setScene";

    private final List<Line> lines = new ArrayList<>();
    private final long seed;

    /**
     * One input.
     *
     * @param typed as the user wrote it
     * @param script JavaScript that does the same; empty if there is none, as for {@code :restore}
     */
    public record Line(String typed, String script) {}

    Transcript(long seed) {
        this.seed = seed;
    }

    /** The seed before the first line. */
    public long seed() {
        return seed;
    }

    public List<Line> lines() {
        return List.copyOf(lines);
    }

    void add(Line line) {
        lines.add(line);
    }

    /** Returns what takes out the next line, and those after it that left no variable behind. */
    Runnable mark() {
        int size = lines.size();
        return () -> {
            lines.remove(size);
            lines.subList(size, lines.size()).removeIf(line -> {
                Snippet snippet = Snippet.of(line.script);
                return snippet.declared().isEmpty() && snippet.assigned().isEmpty();
            });
        };
    }
}
