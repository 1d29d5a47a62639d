package dev.cantrip.script.binding;

import java.util.List;
import java.util.stream.Collectors;

/**
 * Writes the JavaScript of a {@link Runner}: a function that takes the script's, and gives one that takes the argument's
 * properties. Rules nest on the stack, where each block costs several frames, so each is one expression.
 */
final class RunnerSource {
    private static final String OPENING = "'use strict';\n(code, { give, set }, prototype) => ";

    private RunnerSource() {}

    /** For a function that takes its argument apart. */
    static String ofProperties(List<String> names, boolean returns) {
        String call = "code({ " + each(names, "%1$s: $%1$s, ") + "})";
        return OPENING + "(" + each(names, "$%s, ") + ") => " + (returns ? "give(" + call + ")" : "void " + call);
    }

    /** For one that is given a record. An assignment to a field is found out afterwards, which costs less than freezing. */
    static String ofRecord(List<String> names, boolean returns) {
        return OPENING + "(" + each(names, "$%s, ") + "it = { __proto__: prototype, " + each(names, "%1$s: $%1$s, ")
                + "}, returned = code(it)) => ("
                + each(names, "it.%1$s !== $%1$s && $%1$s === $%1$s && set(it, '%1$s'), ")
                + (returns ? "give(returned))" : "undefined)");
    }

    private static String each(List<String> names, String format) {
        return names.stream().map(format::formatted).collect(Collectors.joining());
    }
}
