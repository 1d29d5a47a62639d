package dev.cantrip.lab.stats;

import org.jspecify.annotations.Nullable;

/**
 * Something that has a mean: a number, a boolean, or whether a string is one word.
 *
 * @param word null unless the result is a string
 */
public record Measure(String result, @Nullable String word) {
    /** {@code seconds}, or {@code winner=mage}. */
    public String name() {
        return word == null ? result : result + "=" + word;
    }
}
