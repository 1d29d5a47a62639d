package dev.cantrip.repl.prompt.complete;

import dev.cantrip.repl.prompt.syntax.Cursor;
import dev.cantrip.script.ApiReference;
import dev.cantrip.script.ApiReference.Topic;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Follows the typings from a call down to the type that is expected at the cursor. A type is just its text, and counts
 * as everything that it mentions, which is as much as completion needs to know.
 */
public final class Types {
    private static final Pattern TYPE_NAME = Pattern.compile("(?<![\\w<'])[A-Z]\\w+|(?<=<)(?:Values|Attribute|Tag)\\b");
    private static final Pattern FUNCTION_TYPE = Pattern.compile("\\([^()]*\\) => \\w+");

    private static final Pattern INLINE_FIELD = Pattern.compile("[{;] (\\w+)\\??: ([^;}]+)");

    /** The aliases whose alternatives have no topics of their own. */
    private static final Pattern UNION = Pattern.compile("\\b(Transitions|InputTrigger|InputModifier|Condition)\\b");

    private final ApiReference api;
    private final List<Topic> topics;

    public Types(ApiReference api) {
        this.api = api;
        this.topics = api.topics();
    }

    /** A type's own members and those that it inherits. */
    public List<Topic> members(String type) {
        return topics.stream()
                .filter(topic -> !topic.owner().isEmpty())
                .map(Topic::name)
                .distinct()
                .flatMap(name -> api.topic(type, name).stream())
                .sorted(Comparator.comparing(topics::indexOf))
                .toList();
    }

    /** The option objects that a function takes, such as {@code EffectOptions}. */
    public List<String> optionsOf(Topic function) {
        return mentioned(function.signature()).stream()
                .filter(type -> type.endsWith("Options"))
                .toList();
    }

    /** Empty if the cursor is not in a call of the API. */
    String expectedAt(Cursor cursor) {
        String type = topics.stream()
                .filter(topic ->
                        topic.name().equals(cursor.call()) && !topic.example().isEmpty())
                .map(topic -> parameter(topic.signature(), cursor.argument()))
                .collect(Collectors.joining(" | "));
        for (String key : cursor.keys()) {
            // A key of the user's own, such as a state's name, leaves the type as it is.
            type = expanded(field(type, key).orElse(type));
        }
        return type;
    }

    /** The keys of the anonymous objects in a type. */
    static Stream<String> inlineKeys(String type) {
        return inlineFields(type).map(field -> field.group(1));
    }

    private static Stream<MatchResult> inlineFields(String type) {
        return INLINE_FIELD.matcher(FUNCTION_TYPE.matcher(type).replaceAll("")).results();
    }

    private String expanded(String type) {
        return UNION.matcher(type)
                .replaceAll(alias -> Matcher.quoteReplacement(api.topic("", alias.group())
                        .map(Topic::signature)
                        .orElse("")
                        .replaceFirst(".*?=", "")));
    }

    /** The keys that an object of this type may have. */
    List<Topic> fields(String type) {
        return mentioned(type).stream()
                .map(name -> name.equals("Magnitude") ? "AttributeMagnitude" : name)
                .filter(name -> !name.equals("Entity") && !name.equals("View"))
                .flatMap(name -> members(name).stream())
                .filter(topic -> topic.example().isEmpty()
                        && !topic.owner().equals("Definition")
                        && !topic.owner().equals("Spec"))
                .toList();
    }

    /** The strings that a type spells out. */
    List<String> literals(String type) {
        return Pattern.compile("'(\\w+)'")
                .matcher(type)
                .results()
                .map(found -> found.group(1))
                .toList();
    }

    static List<String> mentioned(String type) {
        String data = FUNCTION_TYPE.matcher(type).replaceAll("");
        return TYPE_NAME
                .matcher(data)
                .results()
                .map(MatchResult::group)
                .distinct()
                .toList();
    }

    private Optional<String> field(String type, String key) {
        boolean isOp = mentioned(type).contains("Modifier") && ops().contains(key);
        return fields(type).stream()
                .filter(topic -> topic.name().equals(key))
                .map(topic -> topic.signature().substring(topic.signature().indexOf(':') + 1))
                .findFirst()
                .or(() -> inlineFields(type)
                        .filter(field -> field.group(1).equals(key))
                        .map(field -> field.group(2))
                        .findFirst())
                .or(() -> isOp ? Optional.of("Magnitude") : Optional.empty());
    }

    /** A modifier's keys for its magnitude. */
    List<String> ops() {
        return literals(api.topic("", "Op").map(Topic::signature).orElse(""));
    }

    private static String parameter(String signature, int index) {
        var parameters = new ArrayList<String>();
        int depth = 0;
        int start = signature.indexOf('(') + 1;
        for (int i = start; i < signature.length() && depth >= 0; i++) {
            char c = signature.charAt(i);
            boolean closes = ")]}".indexOf(c) >= 0 || (c == '>' && signature.charAt(i - 1) != '=');
            depth += closes ? -1 : "([{<".indexOf(c) >= 0 ? 1 : 0;
            if (depth < 0 || (c == ',' && depth == 0)) {
                parameters.add(signature.substring(start, i));
                start = i + 1;
            }
        }
        return index < parameters.size() ? parameters.get(index) : "";
    }
}
