package dev.cantrip.repl.prompt.command.inspect;

import dev.cantrip.data.TextFile;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.error.Origin;
import dev.cantrip.feature.prompt.Figures;
import dev.cantrip.feature.prompt.Style;
import dev.cantrip.feature.prompt.Text;
import dev.cantrip.repl.prompt.command.Command;
import dev.cantrip.repl.prompt.complete.Vocabulary;
import dev.cantrip.repl.prompt.console.Assistant.Suggestion;
import dev.cantrip.repl.prompt.live.Reports;
import dev.cantrip.repl.prompt.live.Transcript.Line;
import dev.cantrip.repl.prompt.live.Workbench;
import dev.cantrip.repl.prompt.sheet.EntitySheet;
import dev.cantrip.repl.prompt.sheet.PatchSheet;
import dev.cantrip.repl.prompt.sheet.PlayerSheet;
import dev.cantrip.repl.prompt.sheet.RuleWords;
import dev.cantrip.repl.prompt.sheet.Sections;
import dev.cantrip.repl.prompt.syntax.Token;
import dev.cantrip.repl.prompt.syntax.Tokenizer;
import dev.cantrip.repl.prompt.view.Coloring;
import dev.cantrip.script.prompt.Session.Member;
import dev.cantrip.world.Definition;
import dev.cantrip.world.World;
import dev.cantrip.world.narration.FeatureCode;
import dev.cantrip.world.rules.PromptItems;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** {@code :show}: the world, an entity's sheet, or a rule's own text. */
public final class ShowCommand {
    private static final int MOST_LINES = 40;

    private final Workbench bench;
    private final World world;
    private final Vocabulary vocabulary;

    public ShowCommand(Workbench bench) {
        this.bench = bench;
        this.world = bench.world();
        this.vocabulary = new Vocabulary(world.game());
    }

    public Command command() {
        return Command.named(
                        "show",
                        "[NAME]",
                        "Show the world, or anything in it.",
                        typed -> show(bench.resolve(typed.whole())))
                .explained(
                        "An entity's sheet has its attributes, its tags and what each feature keeps for it, and a player's has"
                                + " what each keeps for that player. A rule comes with its source, unless its kind is drawn in a way of its own.",
                        ":show goblin")
                .completing(typed -> typed.offer(names()));
    }

    private Stream<Suggestion> names() {
        return Stream.of(vocabulary.entities(), vocabulary.players(), vocabulary.rules())
                .flatMap(each -> each);
    }

    private void show(String name) {
        var lines = new ArrayList<Text>();
        world.entity(name).ifPresent(entity -> lines.addAll(EntitySheet.of(entity)));
        world.players()
                .named(name)
                .ifPresent(player -> lines.addAll(
                        bench.knows(player) ? PlayerSheet.of(player) : List.of(PlayerSheet.heading(player))));
        world.registry().withName(name).forEach(rule -> {
            lines.addAll(rule(rule));
            PatchSheet.of(rule, world.registry()).forEach(line -> lines.add(line.indented()));
        });
        if (lines.isEmpty() && !name.isEmpty() && !name.equals("world")) {
            boolean isValue = bench.project().session().globals().stream()
                    .anyMatch(global -> global.name().equals(name) && global.kind() == Member.Kind.VALUE);
            String hint = isValue
                    ? " To see a value, type its name with no command."
                    : Names.hint(name, names().map(Suggestion::text).toList());
            throw new CantripException("There is no entity or rule " + Names.quote(name) + "." + hint);
        }
        bench.output().print(lines.isEmpty() ? world() : lines);
    }

    private List<Text> world() {
        String facts = "%s, %s, %s"
                .formatted(
                        Figures.seconds(world.time()),
                        bench.status().standing(),
                        Figures.count(world.entityCount(), "entity"));
        var lines = new ArrayList<>(
                List.of(Text.of(Style.STRONG, bench.project().name()).and("  ").and(Style.FAINT, facts)));
        EntitySheet.roster(world.entities()).forEach(line -> lines.add(line.indented()));
        world.players()
                .all()
                .forEach(player -> lines.add(PlayerSheet.heading(player).indented()));
        lines.addAll(Sections.of(world));
        return lines;
    }

    private List<Text> rule(Definition rule) {
        var lines = new ArrayList<Text>();
        lines.add(Text.of(rule.kind().label() + " ")
                .and(Style.NAME, rule.name())
                .and("  ")
                .and(Style.FAINT, RuleWords.place(world, rule)));
        for (PromptItems.RuleSheet<?> sheet : world.registry().features().all(PromptItems.RuleSheet.class)) {
            if (sheet.kind().equals(rule.kind())) {
                drawn(sheet, rule).forEach(line -> lines.add(line.indented()));
                return lines;
            }
        }
        Origin origin = rule.origin();
        if (origin.text().isBlank()) {
            // A rule from Java has no source to show.
            world.registry()
                    .unpatched(rule)
                    .describe()
                    .forEach((option, value) -> lines.add(
                            Text.of(Style.FAINT, option + ": ").and(value).indented()));
            return lines;
        }
        List<Text> code = Coloring.lines(textOf(origin));
        int shown = Math.min(code.size(), MOST_LINES);
        int digits = Integer.toString(origin.line() + shown).length();
        for (int i = 0; i < shown; i++) {
            String number = Integer.toString(origin.line() + i);
            lines.add(Text.of(Style.FAINT, " ".repeat(digits - number.length()) + number + " | ")
                    .and(code.get(i))
                    .indented());
        }
        if (code.size() > shown) {
            lines.add(Text.of(Style.FAINT, "… and " + Figures.count(code.size() - shown, "more line"))
                    .indented());
        }
        return lines;
    }

    private <T extends Definition> List<Text> drawn(PromptItems.RuleSheet<T> sheet, Definition rule) {
        T typed = sheet.kind().type().cast(rule);
        return FeatureCode.read(
                world,
                "Showing " + rule,
                sheet.origin(),
                () -> List.copyOf(sheet.lines().apply(typed, world)));
    }

    /** The whole call that defined a rule, or its first line alone if the file has moved on since. */
    private String textOf(Origin origin) {
        Optional<String> found = Reports.isTyped(origin)
                ? bench.transcript().lines().stream()
                        .flatMap(line -> call(line.script(), origin).map(call -> asTyped(line, origin, call)).stream())
                        .reduce((earlier, later) -> later)
                : read(origin.file()).flatMap(file -> call(file, origin));
        return found.orElse(origin.text());
    }

    private static String asTyped(Line line, Origin origin, String call) {
        return String.join(
                "\n",
                line.typed()
                        .lines()
                        .skip(origin.line() - 1L)
                        .limit(call.lines().count())
                        .toList());
    }

    private Optional<String> read(String file) {
        try {
            return Optional.of(TextFile.read(bench.project().folder().resolve(file)));
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    private static Optional<String> call(String source, Origin origin) {
        List<String> lines = source.lines().skip(origin.line() - 1L).toList();
        if (lines.isEmpty() || !lines.get(0).endsWith(origin.text())) {
            return Optional.empty();
        }
        String rest = String.join("\n", lines);
        List<Token> tokens = Tokenizer.tokens(rest).stream()
                .filter(token -> token.start() >= origin.column() - 1)
                .toList();
        return tokens.stream()
                .filter(token -> token.is(")") && token.depth() == tokens.get(0).depth())
                .findFirst()
                .map(close -> String.join("\n", lines.subList(0, (int)
                        rest.substring(0, close.end()).lines().count())));
    }
}
