package dev.cantrip.plugin;

import static java.util.stream.Collectors.joining;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Internal;
import dev.cantrip.error.Names;
import dev.cantrip.error.Numbers;
import dev.cantrip.feature.prompt.SafeText;
import java.util.List;
import java.util.Optional;

/**
 * One setting, as Java or a script declared it.
 *
 * @param fallback its default, which gives its type: a double, a boolean, a string or a list of strings
 * @param whole whether a number must be whole
 * @param choices the strings that are allowed, or empty for any
 */
@Internal
public record Setting(
        String name, Object fallback, double min, double max, boolean whole, List<String> choices, String description) {

    static Setting of(String name, Object fallback, List<String> choices, String description) {
        return new Setting(
                name, fallback, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY, false, choices, description);
    }

    void checkDeclaration() {
        Names.check("a setting", name);
        fault(fallback).ifPresent(fault -> {
            throw new CantripException("The default of the setting " + Names.quote(name) + " " + fault).about(name);
        });
    }

    /** Completes "The setting …", if it cannot have that value. */
    Optional<String> fault(Object value) {
        if (allows(value)) {
            return Optional.empty();
        }
        String hint =
                value instanceof String word && Names.nearest(word, choices).isPresent()
                        ? Names.hint(word, choices)
                        : "";
        String given = value instanceof String && choices.isEmpty() ? "the text " + show(value) : show(value);
        return Optional.of("must be " + wanted() + ", not " + given + "." + hint);
    }

    private boolean allows(Object value) {
        if (fallback instanceof Double) {
            return value instanceof Double number
                    && Double.isFinite(number)
                    && number >= min
                    && number <= max
                    && (!whole || number == Math.rint(number));
        }
        if (fallback instanceof List) {
            return value instanceof List<?> items && items.stream().allMatch(this::allowsAsText);
        }
        return fallback instanceof Boolean ? value instanceof Boolean : allowsAsText(value);
    }

    private boolean allowsAsText(Object value) {
        return value instanceof String text && (choices.isEmpty() || choices.contains(text));
    }

    private String wanted() {
        if (fallback instanceof Double) {
            return (whole ? "a whole number" : "a number") + range();
        }
        String words = choices.stream().map(Names::quote).collect(joining(", "));
        if (fallback instanceof List) {
            return choices.isEmpty() ? "a list of texts" : "a list of any of " + words;
        }
        return fallback instanceof Boolean ? "true or false" : choices.isEmpty() ? "a text" : "one of " + words;
    }

    private String range() {
        boolean hasMin = Double.isFinite(min);
        boolean hasMax = Double.isFinite(max);
        if (hasMin && hasMax) {
            return " from " + show(min) + " to " + show(max);
        }
        return hasMin ? " of at least " + show(min) : hasMax ? " of at most " + show(max) : "";
    }

    /** Its line in a listing. */
    String describe(Object value) {
        return "setting " + name + " = " + show(value) + " (" + wanted()
                + (value.equals(fallback) ? "" : "; by default " + show(fallback)) + ")"
                + (description.isEmpty() ? "" : ": " + SafeText.line(description));
    }

    private static String show(Object value) {
        if (value instanceof List<?> items) {
            int mostShown = 20;
            return items.stream()
                    .limit(mostShown)
                    .map(Setting::show)
                    .collect(joining(", ", "[", items.size() > mostShown ? ", …]" : "]"));
        }
        if (value instanceof Double number) {
            return Numbers.format(number);
        }
        return value instanceof String text ? Names.quote(text) : value.toString();
    }
}
