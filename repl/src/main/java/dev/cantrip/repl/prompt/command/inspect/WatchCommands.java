package dev.cantrip.repl.prompt.command.inspect;

import dev.cantrip.feature.prompt.Figures;
import dev.cantrip.repl.prompt.command.Arguments;
import dev.cantrip.repl.prompt.command.Command;
import dev.cantrip.repl.prompt.complete.ScriptCompleter;
import dev.cantrip.repl.prompt.console.Assistant.Completions;
import dev.cantrip.repl.prompt.console.Assistant.Suggestion;
import dev.cantrip.repl.prompt.live.Watches;
import dev.cantrip.repl.prompt.live.Workbench;

/** {@code :watch} and {@code :unwatch}. The watches are shown after these, as after any line. */
public final class WatchCommands {
    private final Workbench bench;
    private final Watches watches;

    public WatchCommands(Workbench bench, Watches watches) {
        this.bench = bench;
        this.watches = watches;
    }

    public Command watch() {
        String limits = bench.isLive()
                ? "On a live game the expression can only read: it cannot change the world, or roll."
                : "The expression may act, as by applying a hit, since the world is put back afterwards.";
        String example = bench.isLive() ? "goblin.Health" : "goblin.apply(Fireball, { source: hero }), goblin.Health";
        return Command.named("watch", "[EXPRESSION]", "Show a value again after each line and reload.", this::add)
                .explained(limits + " Alone, it lists the watches.", ":watch " + example)
                .completing(typed -> new ScriptCompleter(bench.project()).complete(typed.text()));
    }

    public Command unwatch() {
        return Command.named("unwatch", "[NUMBER]", "Remove a watch, or all of them.", this::remove)
                .explained("It also takes the watch's expression in place of its number.", ":unwatch 1")
                .completing(typed -> new Completions(
                        typed.text(),
                        watches.expressions().stream()
                                .map(expression -> new Suggestion(expression, ""))
                                .toList()));
    }

    private void add(Arguments typed) {
        if (!typed.text().isBlank()) {
            watches.add(typed.text().strip());
        } else if (watches.expressions().isEmpty()) {
            bench.output().note("Nothing is watched. :watch EXPRESSION adds a watch.");
        }
    }

    private void remove(Arguments typed) {
        String which = typed.text().strip();
        if (which.isEmpty() || which.equals("all")) {
            int count = watches.expressions().size();
            watches.clear();
            bench.output().note("Removed " + Figures.count(count, "watch") + ".");
        } else {
            bench.output().note("No longer watching " + watches.remove(which));
        }
    }
}
