package dev.cantrip.script;
import dev.cantrip.script.engine.Resources;

import dev.cantrip.error.Internal;
import dev.cantrip.world.Game;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The script API as the shipped {@code cantrip.d.ts} describes it: the one source for editors, help and completion. */
@Internal
public final class ApiReference {
    private static final Pattern COMMENT = Pattern.compile("(?m)^ */\\*\\*((?s).*?)\\*/\\s*");
    private static final Pattern DECLARED = Pattern.compile("((?:export|declare) \\w+ )?(?:readonly )?(\\w+)");
    private static final Pattern PARENT = Pattern.compile("(?:extends|&) ([A-Z]\\w+)");

    private final String typings;
    private final List<Topic> topics = new ArrayList<>();
    private final Map<String, List<String>> parents = new HashMap<>();

    /**
     * One export, type or member.
     *
     * @param owner empty at the top level, else the type or constant that has it: {@code Entity}, {@code world}
     * @param signature on one line: {@code addTag(tag: Tag): void}, {@code interface Curve}
     * @param example lines that run at the prompt on the arena; every function and method has one, and nothing else
     */
    public record Topic(String owner, String name, String signature, String description, String example) {}

    private ApiReference(String typings) {
        this.typings = typings;
        String owner = "";
        Matcher comment = COMMENT.matcher(typings);
        while (comment.find()) {
            String declaration = declarationAt(comment.end());
            Matcher declared = DECLARED.matcher(declaration);
            if (!declared.lookingAt()) {
                throw new IllegalStateException("The typings document something with no name: " + declaration);
            }
            boolean exported = declared.group(1) != null;
            String name = declared.group(2);
            String[] parts = comment.group(1).replaceAll("(?m)^ *\\* ?", "").split("@example", 2);
            String example = parts.length > 1 ? parts[1].strip() : "";
            topics.add(new Topic(exported ? "" : owner, name, signature(declaration), parts[0].strip(), example));
            if (exported) {
                owner = name;
                parents.put(
                        name,
                        PARENT.matcher(signature(declaration))
                                .results()
                                .map(parent -> parent.group(1))
                                .toList());
            }
        }
    }

    public static ApiReference shipped() {
        return new ApiReference(Resources.read("cantrip.d.ts").replace("\r\n", "\n"));
    }

    /** The text of {@code cantrip.d.ts}, in which any string is a tag, an attribute or a rule's name. */
    public String typings() {
        return typings;
    }

    /** The same, with only this game's tags, attributes and rules allowed, so that an editor flags a misspelt one. */
    public String typings(Game game) {
        return Narrowing.apply(typings, game);
    }

    /** In the order of the typings. */
    public List<Topic> topics() {
        return List.copyOf(topics);
    }

    /** Finds inherited members too: {@code has} of {@code Entity} is declared by {@code Tagged}. */
    public Optional<Topic> topic(String owner, String name) {
        return topics.stream()
                .filter(topic -> topic.owner().equals(owner) && topic.name().equals(name))
                .findFirst()
                .or(() -> parents.getOrDefault(owner, List.of()).stream()
                        .flatMap(parent -> topic(parent, name).stream())
                        .findFirst());
    }

    /** Up to the semicolon that ends it, or the end of an interface's body. */
    private String declarationAt(int start) {
        boolean isInterface =
                typings.startsWith("export interface", start) || typings.startsWith("declare interface", start);
        int depth = 0;
        int end = start;
        for (; typings.charAt(end) != ';' || depth > 0; end++) {
            char c = typings.charAt(end);
            if (typings.startsWith("/*", end)) {
                end = typings.indexOf("*/", end);
            } else if (c == '{' && isInterface) {
                break;
            } else {
                depth += c == '{' ? 1 : c == '}' ? -1 : 0;
            }
        }
        return typings.substring(start, end);
    }

    /** Bodies whose members are topics of their own are left out. */
    private static String signature(String declaration) {
        return declaration
                .replaceAll("(?m)^ *//.*", "")
                .replaceAll("(?s)\\{\\s*/\\*\\*.*?\\n *}", "{ … }")
                .replaceFirst("^(export (function )?|declare |readonly )", "")
                .replaceAll("\\s+", " ")
                .replace("( ", "(")
                .replace(", )", ")")
                .replaceFirst("([=:]) \\| ", "$1 ")
                .strip();
    }
}
