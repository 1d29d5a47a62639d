package dev.cantrip.script.typings.index;

import dev.cantrip.feature.EventType;
import dev.cantrip.feature.value.Option;
import dev.cantrip.feature.value.Types;
import dev.cantrip.feature.value.ValueType;
import dev.cantrip.store.NameKind;
import dev.cantrip.world.rules.Declared;
import dev.cantrip.world.rules.FeatureSet;
import dev.cantrip.world.rules.SpawnOptions;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Function;

/** Makes the types that every feature adds to, and that so depend on the whole set. */
final class SharedTypes {
    private static final String RULE_NAMES = "RuleNames";

    private final FeatureSet set;
    private final List<Declared> features;

    SharedTypes(FeatureSet set, List<Declared> features) {
        this.set = set;
        this.features = features;
    }

    List<NamedType> all() {
        return List.of(
                ruleNames(),
                alias(
                        "Ref",
                        "<T extends Definition<keyof RuleNames>> = T | RuleNames[T['kind']]",
                        "A rule, or its name as a string. A name can also refer to a rule of a plugin."),
                spawnOptions(),
                events(),
                filter(),
                alias(
                        "NameKind",
                        " = "
                                + Types.union(set.nameKinds().stream()
                                        .map(NameKind::id)
                                        .toList()),
                        "The kinds of name that `renamed` and `retired` take."),
                alias("RefusalKind", " = " + Types.union(set.refusals()), "The checks that can refuse a request."));
    }

    private NamedType ruleNames() {
        List<Topic> kinds = set.rules().stream()
                .map(rule -> Topic.plain(
                        RULE_NAMES,
                        rule.kind().id(),
                        Topic.Kind.FIELD,
                        Signatures.key(rule.kind().id()) + ": string",
                        "",
                        rule.module(),
                        Types.rule(rule.kind())))
                .toList();
        return new NamedType(
                topic(
                        RULE_NAMES,
                        "interface " + RULE_NAMES,
                        "The names of the rules of each kind. A project's typings narrow each string to the names that the project has."),
                NamedType.Form.NAME_TABLE,
                "",
                kinds);
    }

    private NamedType spawnOptions() {
        Map<Option<?>, String> modules = new HashMap<>();
        for (Declared feature : features) {
            feature.all(SpawnOptions.class)
                    .flatMap(group -> group.options().stream())
                    .forEach(option -> modules.put(option, feature.module()));
        }
        return TypeCollector.options(
                set.spawnOptions(), option -> modules.getOrDefault(option, Declared.BUILT_IN), Declared.BUILT_IN);
    }

    private NamedType events() {
        List<Topic> events = new ArrayList<>();
        for (Declared feature : features) {
            for (EventType<?> event : feature.all(EventType.class).toList()) {
                String signature = event.type().name().isEmpty()
                        ? signature(event, ": ", Signatures::written)
                        : Signatures.key(event.name()) + ": " + event.type().name();
                String sentence = event.type().sentence();
                events.add(Topic.plain(
                        ApiIndex.EVENTS, event.name(), Topic.Kind.FIELD, signature, sentence, feature.module(), null));
            }
        }
        return new NamedType(
                topic(
                        ApiIndex.EVENTS,
                        "interface " + ApiIndex.EVENTS,
                        "The types of event that `on` can listen to, and what the listener is given for each."),
                NamedType.Form.INTERFACE,
                "",
                events);
    }

    private NamedType filter() {
        List<Topic> filters = set.events().stream()
                .map(event -> Topic.plain(
                        "Filter",
                        event.name(),
                        Topic.Kind.FIELD,
                        signature(event, "?: ", Signatures::givenOrWritten),
                        "",
                        Declared.BUILT_IN,
                        null))
                .toList();
        return new NamedType(
                topic(
                        "Filter",
                        "type Filter<K extends keyof Events> = " + NamedType.BODY + "[K]",
                        "A filter for `on`. It picks the events whose fields equal its own. A rule can stand for its name, and the tag of a cue or an event also matches its descendants."),
                NamedType.Form.INTERSECTION,
                "",
                filters);
    }

    private static String signature(EventType<?> event, String colon, Function<ValueType<?>, String> typing) {
        var fields = new StringJoiner("; ", "{ ", " }").setEmptyValue("Record<string, never>");
        event.fields().forEach(field -> fields.add(Signatures.key(field.name()) + colon + typing.apply(field.type())));
        return Signatures.key(event.name()) + ": " + fields;
    }

    private static NamedType alias(String name, String rest, String sentence) {
        return new NamedType(topic(name, "type " + name + rest, sentence), NamedType.Form.ALIAS, "", List.of());
    }

    private static Topic topic(String name, String signature, String sentence) {
        return Topic.plain("", name, Topic.Kind.TYPE, signature, sentence, Declared.BUILT_IN, null);
    }
}
