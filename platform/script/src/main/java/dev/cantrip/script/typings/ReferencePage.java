package dev.cantrip.script.typings;

import dev.cantrip.script.typings.index.ApiIndex;
import dev.cantrip.script.typings.index.NamedType;
import dev.cantrip.script.typings.index.Topic;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes the script API as Markdown: each module's exports, and then the types, all in alphabetical order. */
final class ReferencePage {
    private static final Pattern CODE_OR_MARKUP = Pattern.compile("(`[^`]+`)|[`<>\\[\\]*_#\\\\]");
    private static final Pattern BACKTICKS = Pattern.compile("`+");

    private final ApiIndex api;
    private final List<String> blocks = new ArrayList<>();

    ReferencePage(ApiIndex api) {
        this.api = api;
    }

    String text() {
        blocks.add("# Cantrip's script API");
        blocks.add("The examples run at the prompt, on the bundled arena.");
        for (String module : api.modules()) {
            List<Topic> exports = api.exports().stream()
                    .filter(topic -> topic.module().equals(module))
                    .sorted(Comparator.comparing(Topic::name))
                    .toList();
            if (!exports.isEmpty()) {
                blocks.add("## Exports of '" + prose(module) + "'");
                exports.forEach(topic -> entry("###", topic));
            }
        }
        blocks.add("## Types");
        Stream.concat(api.types().stream(), Stream.of(api.console()))
                .sorted(Comparator.comparing(NamedType::name, String.CASE_INSENSITIVE_ORDER))
                .forEach(this::type);
        return String.join("\n\n", blocks) + "\n";
    }

    /** Properties and options are a list, and each method has a section for its example. */
    private void type(NamedType type) {
        entry("###", type.topic());
        String fields = type.members().stream()
                .filter(member -> !member.isFunction())
                .map(ReferencePage::item)
                .collect(Collectors.joining("\n"));
        if (!fields.isEmpty()) {
            blocks.add(fields);
        }
        type.members().stream().filter(Topic::isFunction).forEach(method -> entry("####", method));
    }

    private static String item(Topic field) {
        String code = (field.kind() == Topic.Kind.READ_ONLY ? "readonly " : "")
                + field.signatures().get(0);
        String ticks = backticksAround(code, 1);
        return ("- " + ticks + code + ticks + " " + description(field)).strip();
    }

    private void entry(String level, Topic topic) {
        blocks.add(level + " " + prose(topic.path()));
        code("ts", String.join("\n", topic.signatures()));
        blocks.add(description(topic));
        if (!topic.example().isEmpty()) {
            code("js", topic.example());
        }
    }

    private static String description(Topic topic) {
        return prose(topic.summary() + (topic.isAdded() ? " From '" + topic.module() + "'." : ""));
    }

    private void code(String language, String code) {
        String fence = backticksAround(code, 3);
        blocks.add(fence + language + "\n" + code + "\n" + fence);
    }

    /** More backticks than the code has in a row, so that it cannot end its own block. */
    private static String backticksAround(String code, int fewest) {
        int longest = BACKTICKS
                .matcher(code)
                .results()
                .mapToInt(run -> run.group().length())
                .max()
                .orElse(0);
        return "`".repeat(Math.max(fewest, longest + 1));
    }

    /** A sentence may quote code in backticks. The rest of it is text, and never markup. */
    private static String prose(String sentence) {
        return CODE_OR_MARKUP.matcher(sentence).replaceAll(found -> found.group(1) != null ? "$0" : "\\\\$0");
    }
}
