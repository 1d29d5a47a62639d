package dev.cantrip.repl.prompt.complete;

import dev.cantrip.feature.EventType;
import dev.cantrip.feature.member.Member;
import dev.cantrip.feature.value.ObjectType;
import dev.cantrip.feature.value.Option;
import dev.cantrip.feature.value.OptionsType;
import dev.cantrip.feature.value.ValueType;
import dev.cantrip.repl.prompt.syntax.Cursor;
import dev.cantrip.repl.prompt.syntax.Token;
import dev.cantrip.repl.prompt.syntax.Tokenizer;
import dev.cantrip.script.typings.index.Alternatives;
import dev.cantrip.script.typings.index.ApiIndex;
import dev.cantrip.script.typings.index.Topic;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Works out from the declarations what may stand at the cursor, where there is no value to look at. */
final class ExpectedTypes {
    /** The function that adds a listener, whose parameters depend on its first argument. */
    static final String LISTEN = "on";

    private final ApiIndex api;
    private final Cursor cursor;
    private final List<Token> tokens;

    ExpectedTypes(ApiIndex api, Cursor cursor, String beforeCursor) {
        this.api = api;
        this.cursor = cursor;
        this.tokens = Tokenizer.tokens(beforeCursor);
    }

    /** Empty if the cursor is not in a call of the API. */
    Alternatives atCursor() {
        Alternatives expected = Alternatives.of(argument());
        for (String key : cursor.keys()) {
            expected = expected.under(key);
        }
        return expected;
    }

    private List<ValueType<?>> argument() {
        if (cursor.call().equals(LISTEN) && cursor.argument() == 1) {
            return events().<ValueType<?>>map(ExpectedTypes::filterOf).toList();
        }
        if (cursor.call().equals("spawn")) {
            return List.of(api.features().spawnOptions());
        }
        return functions(Set.of(cursor.call()))
                .flatMap(function -> parameter(function.parameters()).stream())
                .<ValueType<?>>map(Member.Parameter::type)
                .toList();
    }

    private Optional<Member.Parameter> parameter(List<Member.Parameter> all) {
        if (cursor.argument() < all.size()) {
            return Optional.of(all.get(cursor.argument()));
        }
        return all.stream().filter(each -> each.name().startsWith("...")).findFirst();
    }

    private static OptionsType filterOf(EventType<?> event) {
        return OptionsType.of(event.fields().stream()
                .map(field -> Option.of(field.name(), field.type(), ""))
                .toArray(Option<?>[]::new));
    }

    /** The event that the input listens to, or else all of them. */
    private Stream<EventType<?>> events() {
        List<EventType<?>> all = api.features().events();
        for (int i = tokens.size() - 3; i >= 0; i--) {
            if (isCall(i)
                    && tokens.get(i).text().equals(LISTEN)
                    && tokens.get(i + 2).kind() == Token.Kind.STRING) {
                String name = tokens.get(i + 2).content();
                return all.stream().filter(event -> event.name().equals(name));
            }
        }
        return all.stream();
    }

    /**
     * What a path of names may be inside a rule's code, such as {@code c.out.source}. The API's own names for the inputs of
     * that code tell their types, so the path is followed from the first name that is one of them.
     */
    Optional<Alternatives> ofInput(List<String> path) {
        Set<String> called = IntStream.range(0, tokens.size() - 1)
                .filter(this::isCall)
                .mapToObj(i -> tokens.get(i).text())
                .collect(Collectors.toSet());
        return follow(path, functions(called), called.contains(LISTEN))
                .or(() -> follow(path, api.topics().stream().filter(Topic::isFunction), true));
    }

    private Optional<Alternatives> follow(List<String> path, Stream<Topic> functions, boolean listening) {
        Set<ValueType<?>> reached = new LinkedHashSet<>();
        functions.forEach(function -> function.parameters().forEach(parameter -> reach(parameter.type(), reached)));
        List<String> inputs = objectsIn(reached.stream());
        for (int start = 0; start < path.size(); start++) {
            List<ValueType<?>> types = new ArrayList<>(properties(inputs, path.get(start)));
            if (listening) {
                types.addAll(fields(path.get(start)));
            }
            for (String name : path.subList(start + 1, path.size())) {
                types = properties(Alternatives.of(types).objectNames(), name);
            }
            if (!types.isEmpty()) {
                return Optional.of(Alternatives.of(types));
            }
        }
        return Optional.empty();
    }

    private static void reach(ValueType<?> type, Set<ValueType<?>> reached) {
        if (reached.add(type)) {
            type.uses().forEach(used -> reach(used, reached));
        }
    }

    private static List<String> objectsIn(Stream<ValueType<?>> types) {
        return types.flatMap(type -> type instanceof ObjectType<?> object ? Stream.of(object.name()) : Stream.empty())
                .toList();
    }

    private List<ValueType<?>> properties(List<String> owners, String name) {
        return owners.stream()
                .filter(owner -> !owner.isEmpty())
                .flatMap(owner -> api.topic(owner, name).stream())
                .filter(topic -> !topic.isFunction())
                .<ValueType<?>>flatMap(topic -> Stream.ofNullable(topic.type()))
                .toList();
    }

    private List<ValueType<?>> fields(String name) {
        return events().flatMap(event -> event.fields().stream())
                .filter(field -> field.name().equals(name))
                .<ValueType<?>>map(field -> field.type())
                .toList();
    }

    private Stream<Topic> functions(Set<String> names) {
        return api.topics().stream().filter(topic -> topic.isFunction() && names.contains(topic.name()));
    }

    private boolean isCall(int token) {
        return tokens.get(token).kind() == Token.Kind.NAME
                && tokens.get(token + 1).is("(");
    }
}
