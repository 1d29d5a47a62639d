package dev.cantrip.repl.prompt.live;

import dev.cantrip.feature.prompt.Figures;
import dev.cantrip.feature.prompt.Style;
import dev.cantrip.feature.prompt.Text;

/** How the game stands, in the few words of the prompt and the status line. */
public record Status(Workbench bench) {
    /** The world's time. A clock that runs on by itself has no fractions, which would only flicker. */
    public String time() {
        double time = bench.world().time();
        return Figures.seconds(bench.isClient() || bench.isLive() ? Math.floor(time) : time);
    }

    /** Its seed, or that it is live or, on a client, which is not told the seed, its player. */
    public String standing() {
        return bench.server()
                .map(server -> "joined as " + server.player().name())
                .orElseGet(
                        () -> bench.isLive() ? "live" : "seed " + bench.world().seed());
    }

    public Text line() {
        String facts = String.join(
                "  ·  ", "", time(), standing(), Figures.count(bench.world().entityCount(), "entity"));
        Text line = Text.of(Style.NAME, bench.project().name()).and(Style.FAINT, facts);
        return bench.project().mistakes().isEmpty()
                ? line
                : line.and(Style.FAINT, "  ·  ").and(Style.BAD, "the last edit did not load");
    }
}
