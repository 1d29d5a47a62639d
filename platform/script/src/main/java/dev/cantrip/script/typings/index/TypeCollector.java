package dev.cantrip.script.typings.index;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.feature.value.ObjectType;
import dev.cantrip.feature.value.Option;
import dev.cantrip.feature.value.OptionsType;
import dev.cantrip.feature.value.ValueType;
import dev.cantrip.script.binding.FunctionMembers;
import dev.cantrip.world.rules.Declared;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds every named type that some declarations use, directly or through other types. */
final class TypeCollector {
    private final Map<ObjectType<?>, List<Topic>> members;
    private final Set<ValueType<?>> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Map<String, NamedType> types = new LinkedHashMap<>();
    private final Map<String, String> declarers = new HashMap<>();
    private final List<CantripException> clashes = new ArrayList<>();

    /** The members are those of every feature, since any feature can add to any type. */
    TypeCollector(Map<ObjectType<?>, List<Topic>> members) {
        this.members = members;
    }

    /** A type belongs to the first feature that uses it. */
    void visit(ValueType<?> type, Declared feature) {
        if (!seen.add(type)) {
            return;
        }
        String declarer = feature.isBuiltIn() ? "Cantrip" : feature.source().name();
        type.alias().ifPresent(alias -> add(alias(type, alias, feature.module()), declarer));
        if (type instanceof OptionsType options && !options.name().isEmpty()) {
            add(options(options, option -> feature.module(), feature.module()), declarer);
        } else if (type instanceof ObjectType<?> object && !object.name().isEmpty()) {
            add(object(object, feature.module()), declarer);
        }
        type.uses().forEach(used -> visit(used, feature));
    }

    void add(NamedType type, String declarer) {
        NamedType earlier = types.putIfAbsent(type.name(), type);
        declarers.putIfAbsent(type.name(), declarer);
        if (earlier != null && !earlier.outline().equals(type.outline())) {
            String first = declarers.get(type.name());
            String name = Names.quote(type.name());
            clashes.add(new CantripException(
                    declarer.equals(first)
                            ? "Two different types of " + declarer + " have the name " + name + "."
                            : "Both " + first + " and " + declarer + " declare the type " + name + "."));
        }
    }

    Map<String, NamedType> types() {
        return types;
    }

    List<CantripException> clashes() {
        return clashes;
    }

    private static NamedType alias(ValueType<?> type, ValueType.Alias alias, String module) {
        String name = bare(alias.name());
        String signature = "type " + alias.name() + " = " + alias.definition();
        List<Topic> fields = Alternatives.of(type).unnamedOptions().stream()
                .filter(option -> !option.sentence().isEmpty())
                .map(option -> Signatures.of(name, option, module))
                .toList();
        return new NamedType(
                Topic.plain("", name, Topic.Kind.TYPE, signature, alias.sentence(), module, type),
                alias.definition().equals("string") ? NamedType.Form.NAME : NamedType.Form.ALIAS,
                "",
                fields);
    }

    static NamedType options(OptionsType type, Function<Option<?>, String> moduleOfOption, String module) {
        String name = bare(type.name());
        return new NamedType(
                Topic.plain("", name, Topic.Kind.TYPE, "interface " + type.name(), type.sentence(), module, type),
                NamedType.Form.INTERFACE,
                "",
                type.options().stream()
                        .map(option -> Signatures.of(name, option, moduleOfOption.apply(option)))
                        .toList());
    }

    NamedType object(ObjectType<?> type, String module) {
        String parent = type.parent().map(ObjectType::name).orElse("");
        boolean intersection = hasAttributes(type);
        String signature;
        if (type.javaClass() == FunctionMembers.class) {
            return new NamedType(
                    Topic.plain(
                            "",
                            type.name(),
                            Topic.Kind.TYPE,
                            "namespace " + type.name(),
                            type.sentence(),
                            module,
                            type),
                    NamedType.Form.NAMESPACE,
                    "",
                    members.getOrDefault(type, List.of()));
        } else if (intersection) {
            // TypeScript tries an intersection's overloads from the left, so a type's own come before inherited ones.
            signature = Stream.of(type.attributesTyping(), NamedType.BODY, parent)
                    .filter(part -> !part.isEmpty())
                    .collect(Collectors.joining(" & ", "type " + type.heading() + " = ", ""));
        } else {
            boolean saysParent = parent.isEmpty() || !type.heading().equals(type.name());
            signature = "interface " + type.heading() + (saysParent ? "" : " extends " + parent);
        }
        return new NamedType(
                Topic.plain("", type.name(), Topic.Kind.TYPE, signature, type.sentence(), module, type),
                intersection ? NamedType.Form.INTERSECTION : NamedType.Form.INTERFACE,
                parent,
                members.getOrDefault(type, List.of()));
    }

    private static boolean hasAttributes(ObjectType<?> type) {
        return type.attributes().isPresent()
                || type.parent().filter(TypeCollector::hasAttributes).isPresent();
    }

    /** A name without its type parameters. */
    static String bare(String name) {
        return name.replaceFirst("<.*", "");
    }
}
