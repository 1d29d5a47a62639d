package dev.cantrip.repl.prompt.command.table;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.feature.member.Member;
import dev.cantrip.feature.prompt.Style;
import dev.cantrip.feature.prompt.Table;
import dev.cantrip.feature.prompt.Text;
import dev.cantrip.feature.value.WorldTypes;
import dev.cantrip.repl.prompt.command.Command;
import dev.cantrip.repl.prompt.complete.Vocabulary;
import dev.cantrip.repl.prompt.console.Assistant.Suggestion;
import dev.cantrip.repl.prompt.live.Output;
import dev.cantrip.repl.prompt.view.Coloring;
import dev.cantrip.script.typings.index.Alternatives;
import dev.cantrip.script.typings.index.ApiIndex;
import dev.cantrip.script.typings.index.NamedType;
import dev.cantrip.script.typings.index.Topic;
import dev.cantrip.world.Game;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** {@code :help}. What it says of the API comes from the declarations, so it is what an editor says too. */
final class HelpCommand {
    private static final String API = "api";
    private static final String KEYS = "keys";
    private static final int MOST_MENTIONS = 8;

    private final Output output;
    private final Supplier<ApiIndex> api;
    private final List<Command> commands;
    private final Refusals refusals;

    /** The list of commands is read afresh each time, since plugins add to it. */
    HelpCommand(Output output, Game game, List<Command> commands, Refusals refusals) {
        this.output = output;
        this.api = ApiIndex.following(game);
        this.commands = commands;
        this.refusals = refusals;
    }

    Command command() {
        return Command.named(
                        "help",
                        "[TOPIC]",
                        "Explain a command, a function or a type.",
                        typed -> output.print(about(typed.whole())))
                .explained("':help api' lists the functions, and ':help keys' the keys.", ":help effect")
                .completing(typed -> typed.offer(topics()));
    }

    private Stream<Suggestion> topics() {
        Stream<Suggestion> pages =
                Stream.of(new Suggestion(API, "Every function."), new Suggestion(KEYS, "Editing and history."));
        Stream<Suggestion> named = Stream.concat(
                commands.stream().map(each -> new Suggestion(":" + each.name(), each.summary())),
                api.get().topics().stream().filter(HelpCommand::isOffered).map(Vocabulary::of));
        var seen = new HashSet<String>();
        return Stream.concat(pages, named).filter(topic -> seen.add(topic.text()));
    }

    /** Cantrip's own properties and options have help too, but there are too many to offer. */
    private static boolean isOffered(Topic topic) {
        return !topic.sentence().isEmpty()
                && (topic.owner().isEmpty()
                        || topic.isFunction()
                        || topic.isAdded()
                        || topic.owner().equals(ApiIndex.EVENTS));
    }

    private List<Text> about(String topic) {
        return switch (topic) {
            case "" -> overview();
            case API -> functions();
            case KEYS -> keys();
            default -> entries(topic.replaceFirst("\\(\\)?$", ""));
        };
    }

    private List<Text> overview() {
        var lines = new ArrayList<>(
                wrap("A line is JavaScript, with the API, every entity and every rule in scope by name."));
        lines.add(Text.EMPTY);
        var table = new Table();
        commands.forEach(each -> table.row(usage(each), Text.of(each.summary())));
        lines.addAll(table.lines());
        lines.add(Text.EMPTY);
        lines.add(Text.of(Style.FAINT, "More: :help api, :help keys, :help effect, :help Entity, :help :plot"));
        return lines;
    }

    private static List<Text> keys() {
        var table = new Table();
        Stream.of(
                        "Tab|Complete a name, a member, an option, or a tag or rule in a string.",
                        "Enter|Run the input, or start another line if it is unfinished.",
                        "Alt-Enter|Start another line in any case.",
                        "Up, Down|Go through earlier inputs.",
                        "Ctrl-R|Search them.",
                        "Ctrl-C|Drop the input, or stop the running line.",
                        "Ctrl-L|Clear the screen.",
                        "Ctrl-D|Leave.")
                .map(row -> row.split("\\|", 2))
                .forEach(row -> table.row(Text.of(Style.STRONG, row[0]), Text.of(row[1])));
        return table.lines();
    }

    private List<Text> functions() {
        Map<String, List<Topic>> byHeading = api.get().topics().stream()
                .filter(Topic::isFunction)
                .collect(Collectors.groupingBy(HelpCommand::headingOf, LinkedHashMap::new, Collectors.toList()));
        var lines = new ArrayList<Text>();
        byHeading.forEach((heading, functions) -> {
            lines.add(Text.of(Style.STRONG, heading));
            lines.addAll(summaries(functions));
        });
        lines.add(Text.of(Style.FAINT, "Each has an example: try :help apply"));
        return lines;
    }

    private static String headingOf(Topic function) {
        if (!function.owner().isEmpty()) {
            return function.owner();
        }
        return function.isAdded() ? "Functions of " + Names.quote(function.module()) : "Functions";
    }

    private List<Text> entries(String name) {
        var entries = new ArrayList<List<Text>>();
        commands.stream()
                .filter(each -> name.equals(each.name()) || name.equals(":" + each.name()))
                .forEach(each -> entries.add(entry(each)));
        List<Topic> found = find(name);
        found.forEach(topic -> entries.add(entry(topic, found.size() == 1 || topic.isAdded())));
        if (entries.isEmpty()) {
            throw new CantripException(refusals.reasonFor(name.replaceFirst("^:(?=.)", ""))
                    .orElseGet(() -> "There is no help on " + Names.quote(name) + ". " + hintFor(name)));
        }
        return entries.stream()
                .flatMap(entry -> Stream.concat(Stream.of(Text.EMPTY), entry.stream()))
                .skip(1)
                .toList();
    }

    private String hintFor(String unknown) {
        List<String> mentions = mentioning(unknown);
        if (!mentions.isEmpty()) {
            return "These topics mention it: " + String.join(", ", mentions) + ".";
        }
        return Names.nearest(unknown, topics().map(Suggestion::text).toList())
                .map(nearest -> "Did you mean " + Names.quote(nearest) + "?")
                .orElse("Try :help api, or :show for an entity or a rule.");
    }

    /** The commands and functions whose help has that whole word. */
    private List<String> mentioning(String word) {
        Predicate<String> hasWord =
                Pattern.compile("(?i)\\b" + Pattern.quote(word) + "s?\\b").asPredicate();
        return Stream.concat(
                        commands.stream()
                                .filter(each -> hasWord.test(each.summary() + " " + each.details()))
                                .map(each -> ":" + each.name()),
                        api.get().topics().stream()
                                .filter(topic -> topic.isFunction() && hasWord.test(topic.sentence()))
                                .map(Topic::name))
                .distinct()
                .limit(MOST_MENTIONS)
                .toList();
    }

    /** {@code apply}, {@code Entity.apply} and {@code goblin.apply} are all the same topic. */
    private List<Topic> find(String name) {
        ApiIndex index = api.get();
        int dot = name.lastIndexOf('.');
        String member = name.substring(dot + 1);
        String owner = name.substring(0, Math.max(0, dot));
        List<Topic> named = index.topics().stream()
                .filter(topic ->
                        topic.name().equals(member) && !topic.sentence().isEmpty())
                .toList();
        List<Topic> exported = index.exports().stream()
                .filter(topic -> topic.name().equals(name))
                .toList();
        if (!exported.isEmpty()) {
            return exported;
        }
        String property = owner.substring(owner.lastIndexOf('.') + 1);
        Stream<Topic> ofProperty = index.topics().stream()
                .filter(topic -> topic.name().equals(property) && !topic.isFunction())
                .flatMap(topic -> index.membersOfValue(topic).stream())
                .filter(topic -> topic.name().equals(member));
        return index.topic(owner, member)
                .or(ofProperty::findFirst)
                .or(() -> index.topic(WorldTypes.ENTITY_OBJECT.name(), member).filter(topic -> dot > 0))
                .map(List::of)
                .orElse(named);
    }

    private List<Text> entry(Command command) {
        var lines = new ArrayList<>(List.of(usage(command)));
        lines.addAll(indented(wrap((command.summary() + " " + command.details()).strip())));
        lines.addAll(example(Text.lines(Style.STRONG, command.example())));
        return lines;
    }

    /** A property's own members would bury a long list of properties with one name, so they are optional. */
    private List<Text> entry(Topic topic, boolean withMembersOfValue) {
        ApiIndex index = api.get();
        var lines = new ArrayList<Text>();
        String owner = topic.owner().isEmpty() ? "" : topic.owner() + ".";
        String keyword = owner.isEmpty() && topic.kind() != Topic.Kind.TYPE && !topic.isFunction() ? "const " : "";
        topic.signatures().forEach(each -> lines.add(Text.of(Style.FAINT, owner).and(Style.STRONG, keyword + each)));
        String from = topic.isAdded() ? " From " + Names.quote(topic.module()) + "." : "";
        lines.addAll(indented(wrap(Vocabulary.prose(topic.sentence()) + from)));
        if (topic.kind() == Topic.Kind.TYPE) {
            lines.addAll(summaries(index.members(topic.name())));
        } else if (!topic.isFunction() && withMembersOfValue) {
            lines.addAll(summaries(index.membersOfValue(topic)));
        }
        var parameters = Alternatives.of(
                topic.parameters().stream().map(Member.Parameter::type).toList());
        for (NamedType options : index.typesAmong(parameters.optionsTypes())) {
            lines.add(Text.EMPTY);
            lines.add(Text.of(Style.FAINT, options.name()).indented());
            lines.addAll(indented(summaries(options.members())));
        }
        lines.addAll(example(topic.example().isEmpty() ? List.of() : Coloring.lines(topic.example())));
        return lines;
    }

    private static List<Text> example(List<Text> code) {
        var lines = new ArrayList<Text>();
        if (!code.isEmpty()) {
            lines.add(Text.EMPTY);
            lines.add(Text.of(Style.FAINT, "Example"));
            lines.addAll(indented(code));
        }
        return indented(lines);
    }

    private List<Text> summaries(List<Topic> topics) {
        int names =
                topics.stream().mapToInt(topic -> topic.name().length()).max().orElse(0);
        var table = new Table();
        for (Topic topic : topics) {
            Text name = Text.of(topic.isFunction() ? Style.FUNCTION : Style.NAME, topic.name());

            List<Text> prose =
                    Text.wrapped(Vocabulary.prose(topic.sentence()), output.width() - names - "      ".length());
            for (Text line : prose.isEmpty() ? List.of(Text.EMPTY) : prose) {
                table.row(name, line);
                name = Text.EMPTY;
            }
        }
        return indented(table.lines());
    }

    private static Text usage(Command command) {
        return Text.of(Style.STRONG, ":" + command.name())
                .and(command.usage().substring(command.name().length() + 1));
    }

    private List<Text> wrap(String prose) {
        return Text.wrapped(prose, output.width() - "  ".length());
    }

    private static List<Text> indented(List<Text> lines) {
        return lines.stream().map(Text::indented).toList();
    }
}
