package dev.cantrip.repl.prompt.complete;

import dev.cantrip.repl.prompt.console.Assistant.Completions;
import dev.cantrip.repl.prompt.console.Assistant.Suggestion;
import dev.cantrip.repl.prompt.syntax.Cursor;
import dev.cantrip.repl.prompt.syntax.Tokenizer;
import dev.cantrip.feature.prompt.Figures;
import dev.cantrip.runtime.Project;
import dev.cantrip.script.ApiReference;
import dev.cantrip.script.prompt.Session.Member;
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
        Stream<Suggestion> others = project.session().globals().stream().map(this::describe);

        return Stream.of(vocabulary.entities(), vocabulary.players(), vocabulary.rules(), others)
                .flatMap(each -> each);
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
        Stream<String> bare = Stream.concat(
                mentioned.contains("Modifier") ? types.ops().stream() : Stream.empty(), Types.inlineKeys(type));
        Stream<Suggestion> fields = Stream.concat(
                types.fields(type).stream().map(Vocabulary::of), bare.map(key -> new Suggestion(key, "")));
        return type.isEmpty() ? names(cursor) : fields;
    }

    private Stream<Suggestion> strings(Cursor cursor) {
        String call = cursor.keys().isEmpty() && cursor.argument() == 0 ? cursor.call() : "";
        return switch (call) {
            case "on" -> types.members("Events").stream().map(Vocabulary::of);
            case "entity" -> vocabulary.entities();
            case "player" -> vocabulary.players();
            case "tags" -> vocabulary.tags();
            case "requirePlugin" ->
                project.plugins().bundled().stream().map(plugin -> new Suggestion(plugin.id(), plugin.description()));
            default -> stringsOf(types.expectedAt(cursor), cursor.key());
        };
    }

    private Stream<Suggestion> stringsOf(String type, String key) {
        if (type.isEmpty() || type.contains("Filter")) {
            return Stream.of(vocabulary.tags(), vocabulary.attributes(), vocabulary.rules())
                    .flatMap(each -> each);
        }
        // What an anonymous object may hold is no string for the place where the object goes.
        String here = type.replaceAll("\\{[^{}]*}", "");
        Stream<Suggestion> named = Types.mentioned(here).stream().flatMap(name -> switch (name) {
            case "Tag", "TagQuery" -> vocabulary.tags();
            case "Attribute" -> vocabulary.attributes();
            case "Magnitude" ->
                key.equals("source") || key.equals("target")
                        ? vocabulary.attributes()
                        : vocabulary.rules("calculation");
            case "Key" -> Vocabulary.keys();
            case "StateName" -> vocabulary.states();
            case "MappingName" -> vocabulary.mappings();
            default -> Stream.empty();
        });
        Stream<Suggestion> literals = types.literals(here).stream().map(literal -> new Suggestion(literal, ""));
        return Stream.of(named, rules(here), literals).flatMap(each -> each);
    }

    private Stream<Suggestion> rules(String type) {

        return RULE.matcher(type)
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
