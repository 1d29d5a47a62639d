package dev.cantrip.script.typings;

import dev.cantrip.feature.value.Types;
import dev.cantrip.feature.value.ValueType;
import dev.cantrip.script.typings.index.ApiIndex;
import dev.cantrip.script.typings.index.NamedType;
import dev.cantrip.script.typings.index.Signatures;
import dev.cantrip.script.typings.index.Topic;
import dev.cantrip.world.Registry;
import dev.cantrip.world.rules.Declared;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Writes {@code cantrip.d.ts}. Every type is in the module 'cantrip', and the other modules import what they need. */
final class DeclarationFile {
    private static final String INDENT = "  ";

    private final ApiIndex api;
    private final @Nullable Registry names;
    private final StringBuilder out = new StringBuilder();

    /** Without a registry, any string is a name. */
    DeclarationFile(ApiIndex api, @Nullable Registry names) {
        this.api = api;
        this.names = names;
    }

    String text() {
        line(
                "",
                "// Cantrip's script API. Made by `cantrip types`. The examples run at the prompt, on the bundled arena.");
        api.modules().forEach(this::module);
        line("", "/** A plugin that exports nothing. Importing a bundled one loads it. */");
        line("", "declare module 'plugin:*' {}\n");
        type("", "declare ", api.console());
        line("", "declare var console: " + api.console().name() + ";");
        return out.toString();
    }

    private void module(String module) {
        List<Topic> exports = api.exports().stream()
                .filter(topic -> topic.module().equals(module))
                .toList();
        line("", "declare module " + literal(module) + " {");
        if (!module.equals(Declared.BUILT_IN)) {
            importTypes(exports);
        }
        for (Topic export : exports) {
            declare(INDENT, export, export.isFunction() ? "export function " : "export const ");
        }
        if (module.equals(Declared.BUILT_IN)) {
            api.types().forEach(type -> type(INDENT, "export ", type));
        }
        line("", "}\n");
    }

    private void importTypes(List<Topic> exports) {
        Set<String> needed = exports.stream()
                .flatMap(topic -> topic.signatures().stream()
                        .map(signature -> signature.substring(topic.name().length())))
                .flatMap(Signatures::identifiers)
                .collect(Collectors.toCollection(TreeSet::new));
        needed.retainAll(api.types().stream()
                .filter(type -> type.form() != NamedType.Form.NAMESPACE)
                .map(NamedType::name)
                .toList());
        if (!needed.isEmpty()) {
            line(INDENT, "import type { " + String.join(", ", needed) + " } from " + literal(Declared.BUILT_IN) + ";");
        }
    }

    private void type(String indent, String keyword, NamedType type) {
        Topic topic = type.topic();
        String signature = keyword + topic.signatures().get(0);
        comment(indent, topic);
        switch (type.form()) {
            case ALIAS -> line(indent, signature + ";");
            case NAME -> line(indent, keyword + "type " + type.name() + " =" + namesOf(topic, indent) + ";");
            case INTERFACE, NAMESPACE, NAME_TABLE -> body(indent, signature + " {", type, "}");
            case INTERSECTION -> {
                int at = signature.indexOf(NamedType.BODY);
                String after = signature.substring(at + NamedType.BODY.length());
                body(indent, signature.substring(0, at) + "{", type, "}" + after + ";");
            }
        }
    }

    private void body(String indent, String opening, NamedType type, String closing) {
        line(indent, opening);
        String inner = indent + INDENT;
        for (Topic member : type.members()) {
            if (type.form() == NamedType.Form.NAME_TABLE) {
                line(inner, Signatures.key(member.name()) + ":" + namesOf(member, inner) + ";");
            } else if (type.form() == NamedType.Form.NAMESPACE) {
                declare(inner, member, "function ");
            } else {
                declare(inner, member, member.kind() == Topic.Kind.READ_ONLY ? "readonly " : "");
            }
        }
        line(indent, closing);
    }

    /** The names that its type allows in this game, one on each line. */
    private String namesOf(Topic topic, String indent) {
        ValueType<?> type = topic.type();
        Optional<Collection<String>> choices = names == null || type == null ? Optional.empty() : type.choices(names);
        if (choices.isEmpty()) {
            return " string";
        }
        String union = new TreeSet<>(choices.get())
                .stream()
                        .map(name -> "\n" + indent + INDENT + "| " + literal(name))
                        .collect(Collectors.joining());
        return union.isEmpty() ? " never" : union;
    }

    /** An editor shows each overload's own comment. */
    private void declare(String indent, Topic topic, String keywords) {
        for (String signature : topic.signatures()) {
            comment(indent, topic);
            line(indent, keywords + signature + ";");
        }
    }

    private void comment(String indent, Topic topic) {
        String sentence = insideComment(topic.summary());
        if (topic.example().isEmpty()) {
            if (!sentence.isEmpty()) {
                line(indent, "/** " + sentence + " */");
            }
            return;
        }
        List<String> example = insideComment(topic.example()).lines().toList();
        line(indent, "/**");
        line(indent, " * " + sentence);
        if (example.size() == 1) {
            line(indent, " * @example " + example.get(0));
        } else {
            line(indent, " * @example");
            example.forEach(each -> line(indent, " * " + each));
        }
        line(indent, " */");
    }

    /** A feature's text must not be able to close the comment that holds it. */
    private static String insideComment(String text) {
        return text.replace("*/", "*\\/");
    }

    private static String literal(String text) {
        return Types.union(List.of(text));
    }

    private void line(String indent, String text) {
        out.append(indent).append(text).append('\n');
    }
}
