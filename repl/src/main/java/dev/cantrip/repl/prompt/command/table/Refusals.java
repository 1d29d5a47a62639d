package dev.cantrip.repl.prompt.command.table;

import dev.cantrip.repl.prompt.command.Command;
import dev.cantrip.repl.prompt.live.ServerConnection;
import dev.cantrip.repl.prompt.live.Workbench;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The commands that a live game or a client does not have, and why. Help and completion leave them out. */
record Refusals(Workbench bench) {
    private static final String REWINDS = "it would rewind a world that is being played.";
    private static final String ON_A_COPY =
            "it would rewind the world after each try. Use :save here, and :restore that at an ordinary prompt.";
    private static final Map<String, String> ON_A_LIVE_GAME = Map.of(
            "advance", "the game's own loop moves the clock.",
            "play", "the game's own loop moves the clock. To play, join with 'cantrip connect'.",
            "undo", REWINDS,
            "reset", REWINDS,
            "restore", REWINDS,
            "chart", ON_A_COPY,
            "table", ON_A_COPY,
            "sim", "it would borrow the world that is being played. Run 'cantrip sim' beside the game.",
            "export", "a test could not repeat what the players have done.");
    private static final Set<String> ON_A_CLIENT = Set.of(
            "undo", "reset", "chart", "table", "odds", "sim", "watch", "unwatch", "edit", "keep", "load", "reload",
            "save", "restore", "export");

    boolean has(Command command) {
        return names().contains(command.name());
    }

    /** Why the command that this word names, or begins, does not work here. Empty if it is none of them. */
    Optional<String> reasonFor(String word) {
        return names().stream()
                .filter(name -> name.startsWith(word.toLowerCase(Locale.ROOT)))
                .sorted()
                .findFirst()
                .map(name -> bench.isLive()
                        ? ":" + name + " does not work on a live game: " + ON_A_LIVE_GAME.get(name)
                        : ServerConnection.refusalOf(":" + name));
    }

    private Set<String> names() {
        if (bench.isLive()) {
            return ON_A_LIVE_GAME.keySet();
        }
        return bench.isClient() ? ON_A_CLIENT : Set.of();
    }
}
