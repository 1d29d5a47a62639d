package dev.cantrip.repl.prompt.live;

import dev.cantrip.repl.prompt.syntax.Snippet;
import dev.cantrip.world.Game;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The lines that led to the world as it stands, for {@code :export}. Those that failed or were undone are not in it. */
public final class Transcript {
    /** Stands for the project's scene in a line's script. */
    public static final String SCENE = "setScene";

    static final String RESET = ":reset";

    /** The functions whose work outlasts a reset, besides those that define rules. */
    private static final Set<String> DEFINERS =
            Set.of("tags", "on", "requirePlugin", "importTags", "renamed", "retired");

    private final List<Line> lines = new ArrayList<>();
    private final Game game;
    private final long seed;

    /**
     * One input.
     *
     * @param typed as the user wrote it
     * @param script JavaScript that does the same; empty if there is none, as for {@code :restore} or a feature's command
     */
    public record Line(String typed, String script) {}

    Transcript(Game game) {
        this.game = game;
        this.seed = game.world().seed();
    }

    /** The seed before the first line. */
    public long seed() {
        return seed;
    }

    /** A line with no script is left out once a reset follows it, as are those between that left nothing behind. */
    public List<Line> lines() {
        var kept = new ArrayList<Line>();
        int restore = -1;
        for (Line line : lines) {
            if (restore < 0 && line.script.isEmpty()) {
                restore = kept.size();
            } else if (restore >= 0 && line.typed.equals(RESET)) {
                kept.subList(restore, kept.size()).removeIf(between -> !outlastsReset(between));
                restore = -1;
            }
            kept.add(line);
        }
        return kept;
    }

    /** Whether the world came from a line that no script can repeat. */
    boolean isRestored() {
        return lines().stream().anyMatch(line -> line.script.isEmpty());
    }

    private boolean outlastsReset(Line line) {
        Snippet snippet = Snippet.of(line.script);
        return setsVariable(snippet)
                || snippet.used().stream()
                        .anyMatch(name -> DEFINERS.contains(name)
                                || game.registry().features().rule(name).isPresent());
    }

    private static boolean setsVariable(Snippet snippet) {
        return !snippet.declared().isEmpty() || !snippet.assigned().isEmpty();
    }

    void add(Line line) {
        lines.add(line);
    }

    /** Drops the oldest, so that no {@link #mark} from before can be used. */
    void keepLatest(int count) {
        lines.subList(0, Math.max(0, lines.size() - count)).clear();
    }

    /** Returns what takes out the next line, and those after it that left no variable behind. */
    Runnable mark() {
        int size = lines.size();
        return () -> {
            lines.remove(size);
            lines.subList(size, lines.size()).removeIf(line -> !setsVariable(Snippet.of(line.script)));
        };
    }
}
