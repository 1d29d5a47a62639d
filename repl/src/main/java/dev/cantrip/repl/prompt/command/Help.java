package dev.cantrip.repl.prompt.command;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.repl.prompt.complete.Types;
import dev.cantrip.repl.prompt.complete.Vocabulary;
import dev.cantrip.repl.prompt.console.Assistant.Suggestion;
import dev.cantrip.repl.prompt.live.Output;
import dev.cantrip.repl.prompt.view.Coloring;
import dev.cantrip.feature.prompt.Table;
import dev.cantrip.feature.prompt.Text;
import dev.cantrip.feature.prompt.Style;
import dev.cantrip.script.ApiReference;
import dev.cantrip.script.ApiReference.Topic;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** {@code :help}. What it says of the API comes from the typings, so it is what an editor says too. */
final class Help {
    private static final String API = "api";
    private static final String KEYS = "keys";

    private final Output output;
    private final ApiReference api;
    private final Types types;
    private final List<Command> commands;

    Help(Output output, ApiReference api, List<Command> commands) {
        this.output = output;
        this.api = api;
        this.types = new Types(api);
        this.commands = commands;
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
                api.topics().stream()
                        .filter(topic ->
                                topic.owner().isEmpty() || !topic.example().isEmpty())
                        .map(Vocabulary::of));
        return Stream.concat(pages, named);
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
                        "Ctrl-C|Drop the input, or stop the running line and roll it back.",
                        "Ctrl-L|Clear the screen.",
                        "Ctrl-D|Leave.")
                .map(row -> row.split("\\|", 2))
                .forEach(row -> table.row(Text.of(Style.STRONG, row[0]), Text.of(row[1])));
        return table.lines();
    }

    private List<Text> functions() {
        List<Topic> functions = api.topics().stream()
                .filter(topic -> !topic.example().isEmpty())
                .toList();
        var lines = new ArrayList<Text>();
        for (String owner : functions.stream().map(Topic::owner).distinct().toList()) {
            lines.add(Text.of(Style.STRONG, owner.isEmpty() ? "Functions" : owner));
            lines.addAll(summaries(functions.stream()
                    .filter(topic -> topic.owner().equals(owner))
                    .toList()));
        }
        lines.add(Text.of(Style.FAINT, "Each has an example: try :help apply"));
        return lines;
    }

    private List<Text> entries(String name) {
        var entries = new ArrayList<List<Text>>();
        commands.stream()
                .filter(each -> name.equals(each.name()) || name.equals(":" + each.name()))
                .forEach(each -> entries.add(entry(each)));
        find(name).forEach(topic -> entries.add(entry(topic)));
        if (entries.isEmpty()) {
            String hint = Names.nearest(name, topics().map(Suggestion::text).toList())
                    .map(nearest -> "Did you mean " + Names.quote(nearest) + "?")
                    .orElse("Try :help api, or :show for an entity or a rule.");
            throw new CantripException("There is no help on " + Names.quote(name) + ". " + hint);
        }
        return entries.stream()
                .flatMap(entry -> Stream.concat(Stream.of(Text.EMPTY), entry.stream()))
                .skip(1)
                .toList();
    }

    /** {@code apply}, {@code Entity.apply} and {@code goblin.apply} are all the same topic. */
    private List<Topic> find(String name) {
        int dot = name.lastIndexOf('.');
        String member = name.substring(dot + 1);
        Optional<Topic> exact = api.topic(name.substring(0, Math.max(0, dot)), member)
                .or(() -> api.topic("Entity", member).filter(topic -> dot > 0));
        return exact.map(List::of)
                .orElseGet(() -> api.topics().stream()
                        .filter(topic -> topic.name().equals(member))
                        .toList());
    }

    private List<Text> entry(Command command) {
        var lines = new ArrayList<>(List.of(usage(command)));
        lines.addAll(indented(wrap((command.summary() + " " + command.details()).strip())));
        lines.addAll(example(Text.lines(Style.STRONG, command.example())));
        return lines;
    }

    private List<Text> entry(Topic topic) {
        var lines = new ArrayList<Text>();
        String owner = topic.owner().isEmpty() ? "" : topic.owner() + ".";
        lines.add(Text.of(Style.FAINT, owner).and(Style.STRONG, topic.signature()));
        lines.addAll(indented(wrap(Vocabulary.prose(topic))));
        if (topic.example().isEmpty()) {
            lines.addAll(topic.owner().isEmpty() ? summaries(types.members(topic.name())) : List.of());
            return lines;
        }
        for (String options : types.optionsOf(topic)) {
            lines.add(Text.EMPTY);
            lines.add(Text.of(Style.FAINT, options).indented());
            lines.addAll(indented(summaries(types.members(options))));
        }
        lines.addAll(example(Coloring.lines(topic.example())));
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
            Text name = Text.of(topic.example().isEmpty() ? Style.NAME : Style.FUNCTION, topic.name());

            for (Text line : Text.wrapped(Vocabulary.prose(topic), output.width() - names - "      ".length())) {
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
