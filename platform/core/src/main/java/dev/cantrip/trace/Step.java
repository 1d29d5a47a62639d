package dev.cantrip.trace;

import java.util.List;
import java.util.function.Function;

/**
 * One line of an explanation, with the lines under it.
 *
 * @param label what it is about: a rule, an attribute, a stream or a note
 * @param value its result as shown, or empty
 * @param detail how it came to be, or empty
 */
public record Step(Kind kind, String label, String value, String detail, List<Step> children) {
    public enum Kind {
        INPUT,
        EVENT,
        APPLICATION,
        TICK,
        ABILITY,
        WRAPPER,
        CALCULATION,
        EXECUTION,
        GUARD,
        READ,
        ROLL,
        NOTE,
        CHANGE,
        MODIFIER,
        HOOK,
        BOUND,
        TAG,
        OUTCOME
    }

    public static Step of(Kind kind, String label, String value, String detail) {
        return new Step(kind, label, value, detail, List.of());
    }

    /** The tree as indented lines, with the values of neighbouring lines in a column. */
    public String render() {
        StringBuilder text = new StringBuilder();
        render(text, "", 0, 0);
        return text.toString().stripTrailing();
    }

    private void render(StringBuilder text, String indent, int labelWidth, int valueWidth) {
        String line = isHeading()
                ? (indent.isEmpty() ? "" : indent.substring(2) + "└ ") + label + (value.isEmpty() ? "" : " = " + value)
                        + "  " + detail
                : indent + pad(label, labelWidth) + "  " + (value.isEmpty() ? "" : pad(value, valueWidth) + "  ")
                        + detail;
        text.append(line.stripTrailing()).append('\n');
        int labels = widest(Step::label);
        int values = widest(Step::value);
        for (Step child : children) {
            child.render(text, indent + "  ", labels, values);
        }
    }

    private boolean isHeading() {
        return kind.compareTo(Kind.EXECUTION) <= 0;
    }

    private int widest(Function<Step, String> column) {
        return children.stream()
                .filter(child -> !child.isHeading())
                .mapToInt(child -> column.apply(child).length())
                .filter(width -> width <= 40)
                .max()
                .orElse(0);
    }

    private static String pad(String text, int width) {
        return text + " ".repeat(Math.max(0, width - text.length()));
    }
}
