package dev.cantrip.repl.prompt.command.inspect;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.error.Origin;
import dev.cantrip.feature.prompt.Figures;
import dev.cantrip.feature.prompt.Style;
import dev.cantrip.feature.prompt.Table;
import dev.cantrip.feature.prompt.Text;
import dev.cantrip.repl.prompt.command.Arguments;
import dev.cantrip.repl.prompt.command.Command;
import dev.cantrip.repl.prompt.command.files.PluginCommand;
import dev.cantrip.repl.prompt.console.Assistant.Suggestion;
import dev.cantrip.repl.prompt.live.Workbench;
import dev.cantrip.repl.prompt.sheet.EntitySheet;
import dev.cantrip.repl.prompt.sheet.PlayerSheet;
import dev.cantrip.repl.prompt.sheet.RuleWords;
import dev.cantrip.tag.Tag;
import dev.cantrip.world.AttributeSet;
import dev.cantrip.world.Definition;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Kind;
import dev.cantrip.world.Player;
import dev.cantrip.world.World;
import dev.cantrip.world.narration.FeatureCode;
import dev.cantrip.world.rules.PromptItems;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** {@code :list}: everything of one kind, or a line for each kind. */
public final class ListCommand {
    private static final int LABEL_WIDTH = 20;

    /** @param longName what it may also be asked for by, such as {@code attributeSets} */
    private record Page(String name, String longName, Supplier<List<String>> names, Supplier<List<Text>> lines) {
        Page(String name, Supplier<List<String>> names, Supplier<List<Text>> lines) {
            this(name, name, names, lines);
        }

        /** In any letter case, singular or plural, and with or without spaces. */
        boolean answersTo(String asked) {
            String word = asked.replace(" ", "").toLowerCase(Locale.ROOT);
            return Stream.of(word, Figures.plural(word))
                    .anyMatch(each -> each.equalsIgnoreCase(name) || each.equalsIgnoreCase(longName));
        }
    }

    private final Workbench bench;
    private final World world;

    public ListCommand(Workbench bench) {
        this.bench = bench;
        this.world = bench.world();
    }

    /** Made afresh each time, since features come and go. */
    private List<Page> pages() {
        var pages = new ArrayList<>(List.of(
                new Page(
                        "entities",
                        () -> world.entities().stream().map(Entity::name).toList(),
                        () -> EntitySheet.roster(world.entities())),
                new Page("tags", this::tags, () -> tags().stream().map(Text::of).toList()),
                new Page("attributes", () -> world.registry().attributeNames(false), this::attributes)));
        world.registry().features().rules().forEach(type -> pages.add(rules(type.kind())));
        pages.addAll(List.of(
                new Page(
                        "players",
                        () -> world.players().all().stream().map(Player::name).toList(),
                        () -> world.players().all().stream()
                                .map(PlayerSheet::heading)
                                .toList()),
                new Page("plugins", new PluginCommand(bench)::ids, new PluginCommand(bench)::listing)));
        return pages;
    }

    public Command command() {
        return Command.named("list", "[KIND]", "List the entities, tags or rules of a kind.", this::list)
                .explained("The kinds are " + String.join(", ", kinds()) + ".", ":list effects")
                .completing(typed -> typed.offer(pages().stream().map(page -> new Suggestion(page.name, ""))));
    }

    private List<String> kinds() {
        return pages().stream().map(Page::name).toList();
    }

    private void list(Arguments typed) {
        String asked = typed.whole();
        if (asked.isEmpty()) {
            bench.output().print(overview());
            return;
        }
        String kind = asked.toLowerCase(Locale.ROOT).replaceFirst("y$", "ies");
        Page page = pages().stream()
                .filter(each -> each.answersTo(asked))
                .findFirst()
                .orElseThrow(() -> new CantripException("There is no kind " + Names.quote(asked) + ". "
                        + Names.nearest(kind, kinds())
                                .map(nearest -> "Did you mean '" + nearest + "'?")
                                .orElse("The kinds are " + String.join(", ", kinds()) + ".")));
        List<Text> lines = page.lines.get();
        bench.output()
                .print(lines.isEmpty() ? List.of(Text.of(Style.FAINT, "There are no " + page.name + ".")) : lines);
    }

    private List<Text> overview() {
        var table = new Table();
        for (Page page : pages()) {
            List<String> names = page.names.get();
            var fitting = new ArrayList<String>();
            int room = bench.output().width() - LABEL_WIDTH;
            for (int i = 0; i < names.size() && room >= 0; i++) {
                room -= names.get(i).length() + ", ".length();
                fitting.add(room >= 0 ? names.get(i) : "…");
            }
            table.row(
                    Text.of(Style.STRONG, page.name),
                    Text.of(Figures.number(names.size())),
                    Text.of(Style.FAINT, String.join(", ", fitting)));
        }
        return table.lines();
    }

    private List<String> tags() {
        return world.registry().tags().all().stream().map(Tag::name).sorted().toList();
    }

    private List<Text> attributes() {
        var table = new Table();
        for (AttributeSet set : world.registry().all(AttributeSet.KIND)) {
            set.attributes()
                    .forEach((name, options) -> table.row(
                            Text.of(Style.FAINT, set.name() + ".").and(name),
                            Text.of(Style.FAINT, RuleWords.of(options))));
        }
        return table.lines();
    }

    private Page rules(Kind<?> kind) {
        for (PromptItems.RuleList<?> list : world.registry().features().all(PromptItems.RuleList.class)) {
            if (list.kind().equals(kind)) {
                return page(list);
            }
        }
        return page(new PromptItems.RuleList<>(kind, Figures.plural(kind.id()), rule -> "", Origin.UNKNOWN));
    }

    private <T extends Definition> Page page(PromptItems.RuleList<T> list) {
        Kind<T> kind = list.kind();
        return new Page(
                list.plural(), Figures.plural(kind.id()), () -> world.registry().names(kind), () -> {
                    var table = new Table();
                    world.registry().all(kind).stream()
                            .sorted(Comparator.comparing(Definition::name))
                            .forEach(rule -> table.row(
                                    Text.of(Style.NAME, rule.name()),
                                    Text.of(FeatureCode.read(
                                            world,
                                            "Listing " + rule,
                                            list.origin(),
                                            () -> list.note().apply(rule))),
                                    Text.of(Style.FAINT, RuleWords.place(world, rule))));
                    return table.lines();
                });
    }
}
