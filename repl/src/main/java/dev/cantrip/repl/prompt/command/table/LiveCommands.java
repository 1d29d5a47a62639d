package dev.cantrip.repl.prompt.command.table;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.feature.prompt.Style;
import dev.cantrip.feature.prompt.Table;
import dev.cantrip.feature.prompt.Text;
import dev.cantrip.repl.prompt.command.Arguments;
import dev.cantrip.repl.prompt.command.Command;
import dev.cantrip.repl.prompt.console.Assistant.Suggestion;
import dev.cantrip.repl.prompt.live.Workbench;
import dev.cantrip.world.Definition;
import dev.cantrip.world.Game;
import dev.cantrip.world.Metrics;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The commands that only a live game has. */
final class LiveCommands {
    private final Workbench bench;
    private final Game game;

    LiveCommands(Workbench bench) {
        this.bench = bench;
        this.game = bench.project().game();
    }

    List<Command> all() {
        return List.of(
                Command.named("metrics", "", "Show frame times, each plugin's time, and failures.", typed -> metrics())
                        .explained("They are those that the host reads, counted since the game started.", ""),
                Command.named("forget", "RULE", "Take back a rule or the patches that were typed.", this::forget)
                        .explained(
                                "The project's own rule of that name counts again. It is refused while the world holds state"
                                        + " that would be lost with the rule.",
                                ":forget Smash")
                        .completing(typed -> typed.offer(typedOrPatched()
                                .map(rule ->
                                        new Suggestion(rule.name(), rule.kind().label())))));
    }

    private Stream<Definition> typedOrPatched() {
        List<Definition> typed = bench.typedRules().all();
        return game.registry().all().stream()
                .filter(rule -> typed.contains(rule) || bench.typedRules().isPatchedHere(rule));
    }

    private void forget(Arguments typed) {
        String name = typed.whole();
        if (name.isEmpty()) {
            throw typed.misuse();
        }
        List<Definition> rules =
                typedOrPatched().filter(rule -> rule.name().equals(name)).toList();
        if (rules.isEmpty()) {
            throw new CantripException("No rule " + Names.quote(name) + " was typed or patched here."
                    + Names.hint(name, typedOrPatched().map(Definition::name).toList()));
        }
        game.forget(rules);
        rules.forEach(rule -> bench.output().print(Text.of(Style.GOOD, "Forgot").and(" what was typed of " + rule)));
    }

    private void metrics() {
        Metrics.Reading now = game.metrics().read();
        Metrics.FrameTimes frames = now.frames();
        var lines = new ArrayList<Text>();
        lines.add(Text.of(Style.STRONG, "Frames").and("  " + count(frames.count()) + ", in " + millis(frames.total())));
        lines.add(Text.of(Style.FAINT, "lately  ")
                .and("median " + millis(frames.median()) + ", 99th percentile " + millis(frames.p99()) + ", longest "
                        + millis(frames.longest()))
                .indented());
        lines.add(Text.of(Style.STRONG, "Plugins").and(now.plugins().isEmpty() ? "  none" : ""));
        var plugins = new Table();
        now.plugins().forEach((id, time) -> plugins.row(Text.of(Style.NAME, id), Text.of(millis(time))));
        plugins.lines(now.plugins().size()).forEach(line -> lines.add(line.indented()));
        lines.add(Text.of(Style.STRONG, "Failures").and("  " + count(now.failures())));
        failures(now.latestFailures()).forEach(line -> lines.add(line.indented()));
        bench.output().print(lines);
    }

    /** A rule that fails again and again is listed once, with its latest time. */
    private static List<Text> failures(List<Metrics.Failure> latest) {
        var times = new LinkedHashMap<String, Instant>();
        for (Metrics.Failure failure : latest) {
            String what = (failure.origin().brief() + "  "
                            + failure.sentence().lines().findFirst().orElse(""))
                    .strip();
            times.remove(what);
            times.put(what, failure.at());
        }
        var table = new Table();
        times.forEach((what, at) -> table.row(
                Text.of(Style.FAINT, count(Duration.between(at, Instant.now()).toSeconds()) + "s ago"),
                Text.of(Style.BAD, what)));
        return table.lines(times.size());
    }

    private static String count(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }

    private static String millis(Duration time) {
        return String.format(Locale.ROOT, "%,.2f ms", time.toNanos() / 1e6);
    }
}
