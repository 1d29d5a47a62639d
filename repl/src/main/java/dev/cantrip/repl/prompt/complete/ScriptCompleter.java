package dev.cantrip.repl.prompt.complete;

import dev.cantrip.repl.prompt.console.Assistant.Completions;
import dev.cantrip.repl.prompt.console.Assistant.Suggestion;
import dev.cantrip.repl.prompt.syntax.Cursor;
import dev.cantrip.repl.prompt.syntax.Tokenizer;
import dev.cantrip.repl.prompt.view.Figures;
import dev.cantrip.runtime.Project;
import dev.cantrip.script.ApiReference;
import dev.cantrip.script.Session.Member;
import dev.cantrip.world.Entity;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Suggests what may come at the end of some JavaScript. */
public final class ScriptCompleter {
    private static final Pattern RULE = Pattern.compile("Ref<(\\w+)>");

    /** Inside a rule's code there is no value to look at, but the API's own names for its inputs tell their types. */
    private static final Map<String, String> INPUTS = Map.of(
            "source",
            "View",
            "target",
            "View",
            "other",
            "View",
            "self",
            "Entity",
            "entity",
            "Entity",
            "out",
            "Outputs",
            "random",
            "Random",
            "active",
            "ActiveEffect");

    private final Project project;
    private final ApiReference api;
    private final Types types;
    private final Vocabulary vocabulary;

    public ScriptCompleter(Project project, ApiReference api) {
        this.project = project;
        this.api = api;
        this.types = new Types(api);
        this.vocabulary = new Vocabulary(project.game());
    }

    /** All that fits the place, whether or not it starts with what has been typed. */
    public Completions complete(String beforeCursor) {
        Cursor cursor = Cursor.after(beforeCursor);
        Stream<Suggestion> suggestions = switch (cursor.place()) {
            case NAME -> names(cursor);
            case MEMBER -> members(cursor.receiver());
            case KEY -> keys(cursor);
            case STRING -> strings(cursor);
            case NOWHERE -> Stream.empty();
        };
        var seen = new HashSet<String>();
        boolean anyText = cursor.place() == Cursor.Place.STRING;
        return new Completions(
                cursor.word(),
                suggestions
                        .filter(one -> (anyText || Tokenizer.isName(one.text())) && seen.add(one.text()))
                        .toList());
    }

    /** With nothing typed, a list of every global would bury what is wanted. */
    private Stream<Suggestion> names(Cursor cursor) {
        if (cursor.word().isEmpty()) {
            String type = types.expectedAt(cursor);
            return RULE.matcher(type).find() ? rules(type) : vocabulary.entities();
        }
        Stream<Suggestion> others = project.session().globals().stream()
                .filter(member -> member.kind() != Member.Kind.ENTITY
                        || project.game().world().entity(member.name()).isEmpty())
                .map(this::describe);
        return Stream.concat(Stream.concat(vocabulary.entities(), vocabulary.rules()), others);
    }

    private Stream<Suggestion> members(List<String> path) {
        if (path.isEmpty()) {
            return Stream.empty();
        }
        List<Member> members = project.session().members(path);
        if (members.isEmpty()) {
            return inputs(path);
        }
        Optional<Entity> entity = project.game().world().entity(path.get(0));
        return members.stream()
                .map(member ->
                        entity.flatMap(owner -> valued(owner, path, member)).orElseGet(() -> describe(member)));
    }

    private static Optional<Suggestion> valued(Entity entity, List<String> path, Member member) {
        boolean base = path.equals(List.of(entity.name(), "base"));
        if (member.kind() != Member.Kind.ATTRIBUTE || (path.size() > 1 && !base)) {
            return Optional.empty();
        }
        return entity.attributeNames().stream()
                .filter(attribute -> Vocabulary.nameOn(entity, attribute).equals(member.name()))
                .map(attribute -> new Suggestion(
                        member.name(), Figures.number(base ? entity.base(attribute) : entity.get(attribute))))
                .findFirst();
    }

    private Stream<Suggestion> inputs(List<String> path) {
        String last = path.get(path.size() - 1);
        if (last.equals("base") || last.equals("bonus")) {
            return vocabulary.attributes();
        }
        String type = path.equals(List.of("out", "source")) ? "BaseChanges" : INPUTS.getOrDefault(last, "none");
        Stream<Suggestion> members = types.members(type).stream().map(Vocabulary::of);
        return type.equals("View") || type.equals("Entity") ? Stream.concat(vocabulary.attributes(), members) : members;
    }

    private Stream<Suggestion> keys(Cursor cursor) {
        String type = types.expectedAt(cursor);
        List<String> mentioned = Types.mentioned(type);
        if (mentioned.contains("Values") || type.contains("Record<Attribute")) {
            return vocabulary.attributes();
        }
        Stream<Suggestion> ops = mentioned.contains("Modifier")
                ? types.ops().stream().map(op -> new Suggestion(op, "The op, with its magnitude."))
                : Stream.empty();
        return type.isEmpty()
                ? names(cursor)
                : Stream.concat(types.fields(type).stream().map(Vocabulary::of), ops);
    }

    private Stream<Suggestion> strings(Cursor cursor) {
        String type = types.expectedAt(cursor);
        List<String> mentioned = Types.mentioned(type);
        if (cursor.call().equals("on") && cursor.argument() == 0) {
            return types.members("Events").stream().map(Vocabulary::of);
        }
        if (cursor.call().equals("entity")) {
            return vocabulary.entities();
        }
        if (cursor.call().equals("requirePlugin")) {
            return project.plugins().bundled().stream()
                    .map(plugin -> new Suggestion(plugin.id(), plugin.description()));
        }
        boolean tags = mentioned.contains("Tag")
                || mentioned.contains("TagQuery")
                || cursor.call().equals("tags");
        boolean attributes = mentioned.contains("Attribute")
                || (mentioned.contains("Magnitude")
                        && List.of("source", "target").contains(cursor.key()));
        if (type.isEmpty() || type.contains("Filter") || type.contains("listener")) {
            return Stream.of(vocabulary.tags(), vocabulary.attributes(), vocabulary.rules())
                    .flatMap(each -> each);
        }
        return Stream.of(
                        tags ? vocabulary.tags() : Stream.<Suggestion>empty(),
                        attributes ? vocabulary.attributes() : rules(type),
                        types.literals(type).stream().map(literal -> new Suggestion(literal, "")))
                .flatMap(each -> each);
    }

    private Stream<Suggestion> rules(String type) {
        String spelt = type.replace("Magnitude", "Ref<Calculation>").replace("Condition", "Ref<Guard>");
        return RULE.matcher(spelt)
                .results()
                .map(found -> found.group(1))
                .distinct()
                .flatMap(vocabulary::rules);
    }

    private Suggestion describe(Member member) {
        String kind =
                member.kind() == Member.Kind.VALUE ? "" : member.kind().name().toLowerCase(Locale.ROOT);
        return api.topic(member.owner(), member.name()).map(Vocabulary::of).orElse(new Suggestion(member.name(), kind));
    }
}
