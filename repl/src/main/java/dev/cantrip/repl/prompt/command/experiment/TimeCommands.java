package dev.cantrip.repl.prompt.command.experiment;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.feature.prompt.CommandParameter;
import dev.cantrip.feature.prompt.Figures;
import dev.cantrip.feature.prompt.Text;
import dev.cantrip.repl.prompt.command.Arguments;
import dev.cantrip.repl.prompt.command.Command;
import dev.cantrip.repl.prompt.complete.Vocabulary;
import dev.cantrip.repl.prompt.console.Assistant.Completions;
import dev.cantrip.repl.prompt.console.Assistant.Suggestion;
import dev.cantrip.repl.prompt.console.Screen;
import dev.cantrip.repl.prompt.live.Transcript.Line;
import dev.cantrip.repl.prompt.live.Workbench;
import dev.cantrip.repl.prompt.play.Play;
import dev.cantrip.repl.prompt.view.Plot;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Player;
import dev.cantrip.world.World;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The commands that move the clock, turn it back, or draw what it has seen. */
public final class TimeCommands {
    private static final Pattern SPAN = Pattern.compile("(-?(?:\\d+\\.?\\d*|\\.\\d+)(?:e-?\\d{1,3})?) ?(ms|s|m|h|)");
    private static final Map<String, String> SECONDS_IN = Map.of("ms", "0.001", "m", "60", "h", "3600");

    private final Workbench bench;
    private final World world;

    public TimeCommands(Workbench bench) {
        this.bench = bench;
        this.world = bench.world();
    }

    public Command advance() {
        return Command.named("advance", "SECONDS", "Let time pass, and log what happens.", this::advance)
                .explained(
                        "A span may also be given as 250ms, 5m or 1h. A long log ends in totals. On a client it waits in real time.",
                        ":advance 2.5");
    }

    public Command play() {
        return Command.named("play", "[PLAYER]", "Play in real time, from the keyboard.", this::play)
                .explained(
                        "The keys go to the first player, unless another is named. Esc comes back here, with the world as it stands.",
                        "")
                .completing(typed -> typed.offer(new Vocabulary(world.game()).players()));
    }

    public Command undo() {
        return Command.named(
                        "undo",
                        "",
                        "Take back the last line or reload that made a change.",
                        typed -> bench.transactions().undo())
                .explained(
                        "The world, rules and listeners go back, but not JavaScript's variables. Undo holds at most 64 MB and"
                                + " 10 reloads. Past 20,000 entities, only a reload can be undone.",
                        "");
    }

    public Command reset() {
        return Command.named("reset", "", "Start again from the project's scene.", typed -> {
                    bench.worlds().reset();
                    bench.output()
                            .print(Text.of("A new world, with " + Figures.count(world.entityCount(), "entity") + "."));
                })
                .explained("The seed stays, as do the rules and variables that were typed. It can be undone.", "");
    }

    public Command plot() {
        return Command.named("plot", "ENTITY.ATTRIBUTE…", "Draw attributes over time.", this::plot)
                .explained(
                        "It draws up to " + Plot.MAX_SERIES + " on one scale, from when "
                                + (bench.isLive() ? "the first prompt was attached" : "the scene was set")
                                + " until now.",
                        ":plot goblin.Health hero.Health")
                .completing(this::completeSeries);
    }

    private void advance(Arguments typed) {
        if (typed.whole().isEmpty()) {
            throw typed.misuse();
        }
        Matcher span = SPAN.matcher(typed.whole());
        if (!span.matches()) {
            throw new CantripException(Names.quote(typed.whole())
                    + " is not a span of time. Give seconds, as in 2.5, or 250ms, 5m or 1h.");
        }
        BigDecimal seconds =
                new BigDecimal(span.group(1)).multiply(new BigDecimal(SECONDS_IN.getOrDefault(span.group(2), "1")));
        var line = new Line(
                ":advance " + typed.whole(),
                "world.advance(" + seconds.stripTrailingZeros().toPlainString() + ")");
        boolean changed = bench.server()
                .map(server -> server.waitFor(seconds.doubleValue()))
                .orElseGet(() -> bench.transactions().change(line, () -> world.advance(seconds.doubleValue())));
        if (!changed) {
            bench.output().note("Nothing to report.");
        }
    }

    private void play(Arguments typed) {
        String name = typed.whole();
        List<Player> players = bench.server()
                .map(server -> List.of(server.player()))
                .orElseGet(() -> world.players().all());
        Optional<Player> player = players.stream()
                .filter(each -> name.isEmpty() || each.name().equals(name))
                .findFirst();
        if (player.isEmpty() && !world.isAuthority()) {
            throw new CantripException("A client plays only as its own player, "
                    + Names.quote(players.get(0).name()) + ".");
        }
        if (player.isEmpty() && !name.isEmpty()) {
            throw new CantripException("There is no player " + Names.quote(name) + "."
                    + Names.hint(name, players.stream().map(Player::name).toList()));
        }
        Screen screen = bench.output().openScreen().orElseThrow(() -> new CantripException(Play.NEEDS_A_TERMINAL));
        Play.run(bench, screen, player.orElse(null));
    }

    private void plot(Arguments typed) {
        List<String> names = typed.words(1, Integer.MAX_VALUE);
        if (names.size() > Plot.MAX_SERIES) {
            throw new CantripException(
                    "A plot has room for " + Plot.MAX_SERIES + " attributes, not " + names.size() + ".");
        }
        List<Plot.Series> series = names.stream()
                .map(name -> series(name.replaceFirst(",$", ""), typed))
                .toList();
        if (series.stream().allMatch(one -> one.points().get(0).time() == world.time())) {
            String since = world.time() == 0 ? "yet" : "since the record of changes began";
            throw new CantripException("No time has passed " + since + ", so there is nothing to plot."
                    + (bench.isLive() ? "" : " Try :advance 5 first."));
        }
        bench.output().print(Plot.draw(series, world.time(), bench.output().width()));
    }

    private Plot.Series series(String name, Arguments typed) {
        String[] parts = name.split("\\.", 2);
        if (parts.length < 2) {
            throw world.entity(name)
                    .flatMap(entity -> Vocabulary.attributes(entity).findFirst())
                    .map(first -> new CantripException(
                            "Name an attribute of " + name + ", as in :plot " + name + "." + first.text()))
                    .orElseGet(typed::misuse);
        }
        Entity entity = world.entity(bench.resolve(parts[0]))
                .or(() -> bench.timeline().lastNamed(parts[0]))
                .orElseGet(() -> CommandParameter.entity("ENTITY").read(world, parts[0]));
        Attribute attribute = Attribute.of(parts[1]);

        return new Plot.Series(name, bench.timeline().of(entity, attribute));
    }

    private Completions completeSeries(Arguments typed) {
        String[] parts = typed.unfinished().split("\\.", 2);
        if (parts.length == 1) {
            return typed.offer(new Vocabulary(world.game())
                    .entities()
                    .map(one -> new Suggestion(one.text() + ".", one.description())));
        }
        return typed.offerWords(world.entity(parts[0]).stream()
                .flatMap(Vocabulary::attributes)
                .map(one -> new Suggestion(parts[0] + "." + one.text(), one.description())));
    }
}
