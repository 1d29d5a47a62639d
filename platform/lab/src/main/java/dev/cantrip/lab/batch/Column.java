package dev.cantrip.lab.batch;

import dev.cantrip.error.Names;
import dev.cantrip.lab.report.Figures;
import java.io.Serializable;
import java.util.List;
import java.util.Locale;

/**
 * One result of each run of a batch.
 *
 * @param values NaN where a run left it out, 0 or 1 for a boolean, and for a string its place among the words
 */
@SuppressWarnings("ArrayRecordComponent") // Eight bytes a value is a stated limit.
public record Column(String name, Type type, double[] values, List<String> words) implements Serializable {
    public static final int MOST_NAMES = 1_000;
    public static final int MOST_WORDS = 100;

    /** What a scenario may return. */
    public enum Type {
        NUMBER,
        BOOLEAN,
        STRING;

        /** A value as the scenario gave it. */
        public Object decode(double value, List<String> words) {
            return switch (this) {
                case NUMBER -> value;
                case BOOLEAN -> value == 1;
                case STRING -> words.get((int) value);
            };
        }

        private String noun() {
            return "a " + name().toLowerCase(Locale.ROOT);
        }
    }

    public static String tooManyNames() {
        return "the runs' results have more than the limit of " + Figures.count(MOST_NAMES) + " names.";
    }

    public static String tooManyWords(String name) {
        return "its result " + Names.quote(name) + " has more than the limit of " + MOST_WORDS + " different strings.";
    }

    public static String changedType(String name, Type before, Type now) {
        return "its result " + Names.quote(name) + " is " + now.noun() + ", but was " + before.noun() + " before.";
    }
}
