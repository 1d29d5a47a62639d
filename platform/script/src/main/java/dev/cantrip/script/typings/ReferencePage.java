package dev.cantrip.script.typings;

import dev.cantrip.feature.value.WorldTypes;
import dev.cantrip.script.typings.index.ApiIndex;
import dev.cantrip.script.typings.index.NamedType;
import dev.cantrip.script.typings.index.Signatures;
import dev.cantrip.script.typings.index.Topic;
import dev.cantrip.world.rules.Declared;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Writes the script API as Markdown: a table of contents, each module's exports, and then the types.
 *
 * <p>Anchors ignore case. So a type that is named like a function, as {@code Effect} is like {@code effect}, has no heading
 * of its own: it follows that function, and one link serves both.
 */
final class ReferencePage {
    private static final String INTRODUCTION = """
            # Cantrip's script API

            Use this page to look up a function, an option or a type. `cantrip types --reference` generates it from the
            declarations that also give `:help` at the prompt and the tooltips in an editor, so do not edit it by hand.

            - Signatures are written in TypeScript. A `?` marks what you may leave out.
            - Where a signature has `Ref<Effect>`, give the effect itself or its name. The same goes for other rules.
            - Times are in seconds of game time.
            - Examples are lines to type at the prompt. They use the bundled arena (`scripts/arena`), which has a `hero` and a
              `goblin`. In a script, first import what you use: `import { effect, spawn } from 'cantrip'`.""";

    /** The types that many features add members to. */
    private static final Set<String> SHARED_TYPES = Set.of(
            WorldTypes.ENTITY_OBJECT.name(),
            WorldTypes.VIEW_OBJECT.name(),
            WorldTypes.PLAYER.name(),
            WorldTypes.WORLD.name());

    private static final Pattern CODE_OR_MARKUP = Pattern.compile("(`[^`]+`)|[`<>\\[\\]*_#\\\\]");
    private static final Pattern BACKTICKS = Pattern.compile("`+");

    private final ApiIndex api;
    private final List<NamedType> types;
    private final List<NamedType> unwritten;
    private final List<String> blocks = new ArrayList<>();
    private final Map<String, Integer> headingCounts = new HashMap<>();
    private final Map<Topic, String> anchors = new HashMap<>();

    ReferencePage(ApiIndex api) {
        this.api = api;
        types = Stream.concat(api.types().stream(), Stream.of(api.console()))
                .sorted(Comparator.comparing(NamedType::name, String.CASE_INSENSITIVE_ORDER))
                .toList();
        unwritten = new ArrayList<>(types);
    }

    String text() {
        for (String module : api.modules()) {
            List<Topic> exports = api.exports().stream()
                    .filter(topic -> topic.module().equals(module))
                    .sorted(Comparator.comparing(Topic::name))
                    .toList();
            if (!exports.isEmpty()) {
                blocks.add("## Exports of '" + prose(module) + "'");
                exports.forEach(topic -> function("###", topic));
            }
        }
        blocks.add("## Types");
        while (!unwritten.isEmpty()) {
            NamedType type = unwritten.remove(0);
            heading("###", type.topic());
            type(type);
        }
        // The contents come first, but need the anchors that the headings got.
        return String.join("\n\n", INTRODUCTION, contents(), String.join("\n\n", blocks)) + "\n";
    }

    private String contents() {
        List<String> lines = new ArrayList<>();
        api.byFeature().forEach((feature, topics) -> {
            String links = topics.stream()
                    .filter(topic -> topic.owner().isEmpty() || SHARED_TYPES.contains(topic.owner()))
                    .sorted(Comparator.comparing(Topic::owner))
                    .map(this::link)
                    .collect(Collectors.joining(", "));
            if (!links.isEmpty()) {
                lines.add("- **" + prose(title(feature)) + ":** " + links);
            }
        });
        String typeLinks = types.stream()
                .filter(type -> type.form() != NamedType.Form.NAMESPACE)
                .map(type -> link(type.topic()))
                .collect(Collectors.joining(", "));
        return String.join(
                "\n\n",
                "## Contents",
                "The functions and members of each feature. An `Entity` has every member of `View` too.",
                String.join("\n", lines),
                "The types: " + typeLinks + ".");
    }

    /** {@code EffectsFeature} gives "Effects". A plugin or the host goes by its module. */
    private static String title(Declared feature) {
        if (!feature.isBuiltIn()) {
            return "'" + feature.module() + "'";
        }
        String words = feature.declarer().getSimpleName().replace("Feature", "").replaceAll("\\B(?=\\p{Lu})", " ");
        return words.charAt(0) + words.substring(1).toLowerCase(Locale.ROOT);
    }

    /** Writes an export or a method, and then the types that share its anchor. */
    private void function(String level, Topic topic) {
        String anchor = heading(level, topic);
        List<NamedType> namesakes = unwritten.stream()
                .filter(type -> slug(type.name()).equals(anchor) && type.name().equalsIgnoreCase(topic.path()))
                .toList();
        unwritten.removeAll(namesakes);
        code("ts", String.join("\n", topic.signatures()));
        blocks.add((description(topic) + " " + seeAlso(topic, List.of())).strip());
        if (!topic.example().isEmpty()) {
            code("js", topic.example());
        }
        for (NamedType type : namesakes) {
            if (type.form() == NamedType.Form.NAMESPACE
                    || type.topic().sentence().equals(topic.sentence())) {
                members(type);
            } else {
                type(type);
            }
        }
    }

    private void type(NamedType type) {
        code("ts", String.join("\n", type.topic().signatures()));
        blocks.add(description(type.topic()));
        members(type);
    }

    /** Properties and options are a list, and each method has a section for its example. */
    private void members(NamedType type) {
        List<Topic> fields =
                type.members().stream().filter(member -> !member.isFunction()).toList();
        Stream.of(
                        fields.stream().map(ReferencePage::item).collect(Collectors.joining("\n")),
                        seeAlso(type.topic(), fields))
                .filter(block -> !block.isEmpty())
                .forEach(blocks::add);
        type.members().stream().filter(Topic::isFunction).forEach(method -> function("####", method));
    }

    private static String item(Topic field) {
        String code = (field.kind() == Topic.Kind.READ_ONLY ? "readonly " : "")
                + field.signatures().get(0);
        String ticks = backticksAround(code, 1);
        return ("- " + ticks + code + ticks + " " + description(field)).strip();
    }

    private static String description(Topic topic) {
        return prose(topic.summary() + (topic.isAdded() ? " From '" + topic.module() + "'." : ""));
    }

    /** Code cannot hold links, so the other types that an entry names are listed after it. */
    private String seeAlso(Topic topic, List<Topic> fields) {
        Set<String> words = Stream.concat(Stream.of(topic), fields.stream())
                .flatMap(each -> each.signatures().stream())
                .flatMap(Signatures::identifiers)
                .filter(word -> !word.equalsIgnoreCase(topic.path()) && !word.equals(topic.owner()))
                .collect(Collectors.toSet());
        String links = types.stream()
                .filter(type -> type.form() != NamedType.Form.NAMESPACE && words.contains(type.name()))
                .map(type -> link(type.topic()))
                .collect(Collectors.joining(", "));
        return links.isEmpty() ? "" : "See " + links + ".";
    }

    /** Returns its anchor, which has a number if an earlier heading has the same words. */
    private String heading(String level, Topic topic) {
        blocks.add(level + " " + prose(topic.path()));
        String slug = slug(topic.path());
        int earlier = headingCounts.merge(slug, 1, Integer::sum) - 1;
        String anchor = earlier == 0 ? slug : slug + "-" + earlier;
        anchors.put(topic, anchor);
        return anchor;
    }

    /** A property has no heading, so its link leads to its owner. */
    private String link(Topic topic) {
        String anchor = anchors.getOrDefault(topic, slug(topic.owner().isEmpty() ? topic.name() : topic.owner()));
        return "[" + prose(topic.path()) + "](#" + anchor + ")";
    }

    /** The anchor that GitHub gives a heading. */
    private static String slug(String heading) {
        return heading.toLowerCase(Locale.ROOT)
                .replaceAll("[^\\p{L}\\p{N}_ -]", "")
                .replace(' ', '-');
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
