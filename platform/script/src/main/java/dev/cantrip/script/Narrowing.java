package dev.cantrip.script;

import dev.cantrip.input.Input;
import dev.cantrip.input.Key;
import dev.cantrip.state.Machine;
import dev.cantrip.tag.Tag;
import dev.cantrip.world.Definition;
import dev.cantrip.world.Game;
import dev.cantrip.world.Registry;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Replaces the few declarations by which the typings allow any string with unions of one game's own names. */
final class Narrowing {
    private static final Pattern RULE_NAMES = Pattern.compile("(?<=interface RuleNames \\{)[^}]*");
    private static final Pattern KIND = Pattern.compile("(\\w+): string;");

    private Narrowing() {}

    static String apply(String typings, Game game) {
        Registry registry = game.registry();
        Stream<String> tags = Stream.concat(registry.tags().all().stream(), registry.tags().oldNames().stream())
                .distinct()
                .map(Tag::name);
        Stream<String> attributes =
                Stream.concat(registry.attributeNames(false).stream(), registry.attributeNames(true).stream());
        // From the end of the file backwards, so that no name of the user's is ever searched.
        String narrowed = RULE_NAMES
                .matcher(typings)
                .replaceFirst(body -> Matcher.quoteReplacement(rules(body.group(), registry)));
        narrowed = narrow(narrowed, "export type MappingName =", Input.mappingNames(registry).stream());
        narrowed = narrow(narrowed, "export type StateName =", stateNames(registry).stream());
        narrowed = narrow(narrowed, "export type Key =", Key.all().stream().map(Key::name));
        narrowed = narrow(narrowed, "export type Attribute =", attributes);
        return narrow(narrowed, "export type Tag =", tags);
    }

    /** Of every machine. */
    static List<String> stateNames(Registry registry) {
        return registry.all(Machine.KIND).stream()
                .flatMap(machine -> machine.stateNames().stream())
                .distinct()
                .toList();
    }

    private static String rules(String fields, Registry registry) {
        return KIND.matcher(fields).replaceAll(field -> {
            Stream<String> names = registry.all().stream()
                    .filter(rule -> rule.kind().id().equals(field.group(1)))
                    .map(Definition::name);
            return Matcher.quoteReplacement(field.group(1) + ":" + union(names, "      "));
        });
    }

    private static String narrow(String typings, String declaration, Stream<String> names) {
        return typings.replaceFirst(
                declaration + " string;", Matcher.quoteReplacement(declaration + union(names, "    ")));
    }

    private static String union(Stream<String> names, String indent) {
        String union =
                names.sorted().map(name -> "\n" + indent + "| " + literal(name)).collect(Collectors.joining());
        return (union.isEmpty() ? " never" : union) + ";";
    }

    /** A name holds no control character, so only these two need escaping. */
    private static String literal(String name) {
        return "'" + name.replace("\\", "\\\\").replace("'", "\\'") + "'";
    }
}
