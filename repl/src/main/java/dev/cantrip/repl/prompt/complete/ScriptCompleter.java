package dev.cantrip.repl.prompt.complete;

import dev.cantrip.feature.prompt.Figures;
import dev.cantrip.feature.value.ObjectType;
import dev.cantrip.repl.prompt.console.Assistant.Completions;
import dev.cantrip.repl.prompt.console.Assistant.Suggestion;
import dev.cantrip.repl.prompt.syntax.Cursor;
import dev.cantrip.repl.prompt.syntax.Tokenizer;
import dev.cantrip.runtime.Project;
import dev.cantrip.script.prompt.Session.Member;
import dev.cantrip.script.typings.index.Alternatives;
import dev.cantrip.script.typings.index.ApiIndex;
import dev.cantrip.world.Entity;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Suggests what may come at the end of some JavaScript. */
public final class ScriptCompleter {
    private final Project project;
    private final Supplier<ApiIndex> api;
    private final Vocabulary vocabulary;

    public ScriptCompleter(Project project) {
        this.project = project;
        this.api = ApiIndex.following(project.game());
        this.vocabulary = new Vocabulary(project.game());
    }

    /** All that fits the place, whether or not it starts with what has been typed. */
    public Completions complete(String beforeCursor) {
        Cursor cursor = Cursor.after(beforeCursor);
        var expected = new ExpectedTypes(api.get(), cursor, beforeCursor);
        Stream<Suggestion> suggestions = switch (cursor.place()) {
            case NAME -> names(cursor, expected.atCursor());
            case MEMBER -> members(cursor.receiver(), expected);
            case KEY -> keys(cursor, expected.atCursor());
            case STRING -> strings(cursor, expected.atCursor());
            case NOWHERE -> Stream.empty();
        };
        var seen = new HashSet<String>();
        Predicate<String> canBeTyped = switch (cursor.place()) {
            case STRING -> text -> true;
            // A keyword such as 'of' can name a member or a key.
            case MEMBER, KEY -> Tokenizer::isWord;
            default -> Tokenizer::isName;
        };
        return new Completions(
                cursor.word(),
                suggestions
                        .filter(one -> canBeTyped.test(one.text()) && seen.add(one.text()))
                        .toList());
    }

    /** With nothing typed, a list of every global would bury what is wanted. */
    private Stream<Suggestion> names(Cursor cursor, Alternatives expected) {
        if (cursor.word().isEmpty()) {
            var choices = new Choices(project.game());
            return choices.kindsOfRule(expected).isEmpty() ? vocabulary.entities() : choices.rules(expected);
        }
        Stream<Suggestion> others = project.session().globals().stream().map(this::describe);

        return Stream.of(vocabulary.entities(), vocabulary.players(), vocabulary.rules(), others)
                .flatMap(each -> each);
    }

    private Stream<Suggestion> members(List<String> path, ExpectedTypes expected) {
        if (path.isEmpty()) {
            return Stream.empty();
        }
        List<Member> members = project.session().members(path);
        if (members.isEmpty()) {
            return expected.ofInput(path).map(this::membersOf).orElseGet(Stream::empty);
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

    private Stream<Suggestion> membersOf(Alternatives value) {
        boolean hasAttributes = value.types().stream()
                .anyMatch(type -> type instanceof ObjectType<?> object
                        && object.attributes().isPresent());
        Stream<Suggestion> declared = value.objectNames().stream()
                .flatMap(type -> api.get().members(type).stream())
                .map(Vocabulary::of);
        return hasAttributes ? Stream.concat(vocabulary.attributes(), declared) : declared;
    }

    private Stream<Suggestion> keys(Cursor cursor, Alternatives expected) {
        if (expected.isEmpty()) {
            return names(cursor, expected);
        }
        return Stream.concat(
                expected.options().stream()
                        .map(option -> new Suggestion(option.name(), Vocabulary.prose(option.sentence()))),
                new Choices(project.game()).strings(expected.keys()));
    }

    /** These functions take any string, so their types do not say what is likely. */
    private Stream<Suggestion> strings(Cursor cursor, Alternatives expected) {
        String call = cursor.keys().isEmpty() && cursor.argument() == 0 ? cursor.call() : "";
        return switch (call) {
            case ExpectedTypes.LISTEN ->
                api.get().members(ApiIndex.EVENTS).stream().map(Vocabulary::of);
            case "entity" -> vocabulary.entities();
            case "player" -> vocabulary.players();
            case "tags" -> vocabulary.tags();
            case "requirePlugin" ->
                project.plugins().bundled().stream().map(plugin -> new Suggestion(plugin.id(), plugin.description()));
            default ->
                expected.isEmpty()
                        ? Stream.of(vocabulary.tags(), vocabulary.attributes(), vocabulary.rules())
                                .flatMap(each -> each)
                        : Stream.of(expected, expected.keys()).flatMap(new Choices(project.game())::strings);
        };
    }

    private Suggestion describe(Member member) {
        String kind =
                member.kind() == Member.Kind.VALUE ? "" : member.kind().name().toLowerCase(Locale.ROOT);
        return api.get()
                .topic(member.owner(), member.name())
                .map(Vocabulary::of)
                .orElse(new Suggestion(member.name(), kind));
    }
}
