package dev.cantrip.script.failure;

import dev.cantrip.script.module.Corrections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Replaces those of GraalJS's messages that mislead, or that show the insides of the API's objects. JavaScript's own
 * errors, which read the same in a browser, are left as they are.
 */
final class Rewording {
    static final String NO_BIGINT = "Scripts have no BigInt: use ordinary numbers.";

    private static final Pattern API_OBJECT =
            Pattern.compile("(?s)Proxy\\(\\{\\}, .*\\}\\)|\\{[^{}]*: accessor[^{}]*\\}|JavaObject\\[[^\\]]*+\\]");
    private static final Pattern HELPER_CALL =
            Pattern.compile(Pattern.quote(Corrections.HELPERS) + "\\.\\w++(?:\\(\\.\\.\\.\\))++");
    private static final Pattern API_FUNCTION =
            Pattern.compile("(?s)TypeError: .*\\[native code].* is not a constructor");
    private static final Pattern CONSTRUCTED = Pattern.compile("\\bnew\\s+([\\w$.]+)");
    private static final Pattern BIGINT = Pattern.compile("\\b\\d\\w*n\\b");
    private static final Pattern PARSER = Pattern.compile("SyntaxError: .*?:\\d+:\\d+ (.*)");

    private record Rule(Pattern message, String sentence) {
        Rule(String message, String sentence) {
            this(Pattern.compile(message, Pattern.DOTALL), sentence);
        }
    }

    private static final List<Rule> RULES = List.of(
            new Rule(
                    "TypeError: Invalid module type was asserted",
                    "A JSON file, and no other, is imported like this: import data from './data.json' with { type: 'json' };"),
            new Rule(
                    "SyntaxError: Could not resolve indirect export entry",
                    "An 'export { … } from' names something that the other module does not export, or that modules"
                            + " only pass to each other in a circle."),
            new Rule("TypeError: .*\\(intermediate value\\)\\.([\\w$]+) is not a function", "'$1' is not a function."),
            new Rule(
                    "TypeError: \\(intermediate value\\)\\(\\.\\.\\.\\) is not a function",
                    "What that call returns is not a function."),
            new Rule(
                    "TypeError: '\\w+' on proxy: trap returned falsish.*",
                    "This object cannot be frozen, sealed or given other properties. Copy it first, with { ...it }."));

    private Rewording() {}

    /** @param line the user's line that it is about */
    static String of(String raw, String line) {
        String message = HELPER_CALL.matcher(raw).replaceAll("(intermediate value)");
        Matcher parser = PARSER.matcher(message);
        if (parser.lookingAt()) {
            return "Syntax error: " + syntax(parser.group(1), line);
        }
        Matcher constructed = CONSTRUCTED.matcher(line);
        if (API_FUNCTION.matcher(message).matches() && constructed.find()) {
            return constructed.group(1) + "() is called without 'new'.";
        }
        return FrozenWording.ofRefusal(message)
                .or(() -> known(message))
                .orElseGet(() -> API_OBJECT
                        .matcher(message.startsWith("Error: ") ? message.substring("Error: ".length()) : message)
                        .replaceAll("this object"));
    }

    private static Optional<String> known(String message) {
        for (Rule rule : RULES) {
            Matcher found = rule.message.matcher(message);
            if (found.matches()) {
                return Optional.of(found.replaceFirst(rule.sentence));
            }
        }
        return Optional.empty();
    }

    private static String syntax(String fault, String line) {
        if (fault.equals("Missing space after numeric literal")) {
            return "A number runs into a letter. "
                    + (BIGINT.matcher(line).find()
                            ? NO_BIGINT
                            : "Numbers have no units, and names start with a letter.");
        }
        if (fault.endsWith(" but found error")) {
            return "This character cannot be used here.";
        }
        return fault.replaceFirst("\\beof$", "the end of the input")
                        .replace("expected BindingIdentifier or BindingPattern", "Expected a name")
                        .replaceFirst("^Expected ident\\b", "Expected a name")
                + ".";
    }
}
