package dev.cantrip.repl.prompt.complete;

import dev.cantrip.feature.RuleType;
import dev.cantrip.feature.value.Types;
import dev.cantrip.feature.value.ValueType;
import dev.cantrip.feature.value.WorldTypes;
import dev.cantrip.repl.prompt.console.Assistant.Suggestion;
import dev.cantrip.script.typings.index.Alternatives;
import dev.cantrip.world.Game;
import dev.cantrip.world.Kind;
import dev.cantrip.world.Registry;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The strings that some types allow in a game, each with a few words about it. */
final class Choices {
    private final Registry registry;
    private final Vocabulary vocabulary;

    Choices(Game game) {
        this.registry = game.registry();
        this.vocabulary = new Vocabulary(game);
    }

    Stream<Suggestion> strings(Alternatives expected) {
        List<ValueType<?>> listed = expected.types().stream()
                .filter(type -> type.choices(registry).isPresent())
                .toList();
        // A type's first use is the one that it was copied from, whose choices it has kept or replaced.
        List<ValueType<?>> replaced =
                listed.stream().flatMap(type -> type.uses().stream().limit(1)).toList();
        return listed.stream().filter(type -> !replaced.contains(type)).flatMap(this::described);
    }

    /** The rules that the types refer to. */
    Stream<Suggestion> rules(Alternatives expected) {
        return kindsOfRule(expected).stream().flatMap(vocabulary::rules);
    }

    List<Kind<?>> kindsOfRule(Alternatives expected) {
        Set<String> typings = expected.types().stream().map(ValueType::typing).collect(Collectors.toSet());
        return registry.features().rules().stream()
                .<Kind<?>>map(RuleType::kind)
                .filter(kind -> typings.contains(Types.rule(kind).typing()))
                .toList();
    }

    /** Tags and attributes are offered by their current, short names, though their types allow others too. */
    private Stream<Suggestion> described(ValueType<?> type) {
        Set<String> allowed = new LinkedHashSet<>(type.choices(registry).orElseThrow());
        Alternatives parts = Alternatives.of(type);
        List<String> aliases = parts.types().stream()
                .flatMap(part -> part.alias().stream())
                .filter(alias -> alias.definition().equals("string"))
                .map(ValueType.Alias::name)
                .toList();
        Map<String, Suggestion> known = new HashMap<>();
        rules(parts).forEach(rule -> known.putIfAbsent(rule.text(), rule));
        String alias = aliases.isEmpty() ? "" : aliases.get(0);
        if (alias.equals(WorldTypes.TAG.typing())) {
            return vocabulary.tags().filter(tag -> allowed.contains(tag.text()));
        }
        if (alias.equals(WorldTypes.ATTRIBUTE.typing())) {
            return vocabulary.attributes().filter(attribute -> allowed.contains(attribute.text()));
        }
        String words = alias.replaceAll("(?<=[a-z])(?=[A-Z])", " ").toLowerCase(Locale.ROOT);
        return allowed.stream().map(name -> known.getOrDefault(name, new Suggestion(name, words)));
    }
}
