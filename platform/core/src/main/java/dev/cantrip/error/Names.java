package dev.cantrip.error;

import java.util.Collection;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Checks names, and finds the valid one that a misspelt one is nearest to. */
public final class Names {
    private static final int LONGEST = 1000;
    private static final int MOST_LISTED = 8;

    private static final ClassValue<String[]> WORDS = new ClassValue<>() {
        @Override
        protected String[] computeValue(Class<?> type) {
            return Stream.of(type.getEnumConstants())
                    .map(each -> spell((Enum<?>) each))
                    .toArray(String[]::new);
        }
    };

    private Names() {}

    /** Returns the name if it is not blank, of a sane length and printable. */
    public static String check(String what, String name) {
        if (name.isBlank()) {
            throw new CantripException("The name of " + what + " cannot be empty.");
        }
        if (name.length() > LONGEST) {
            throw new CantripException("The name of " + what + " cannot be longer than " + LONGEST + " characters.");
        }
        if (hasControlCharacter(name)) {
            throw new CantripException(
                    "The name of " + what + " cannot hold a control character: " + quote(name) + ".");
        }
        return name;
    }

    private static boolean hasControlCharacter(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (Character.isISOControl(text.charAt(i))) {
                return true;
            }
        }
        return false;
    }

    /** In single quotes, with control characters spelt out and a very long text cut. */
    public static String quote(String text) {
        return "'" + plain(text) + "'";
    }

    private static String plain(String text) {
        if (text.length() <= 200 && !hasControlCharacter(text)) {
            return text;
        }
        StringBuilder shown = new StringBuilder();
        text.codePoints()
                .limit(200)
                .forEach(c ->
                        shown.append(Character.isISOControl(c) ? String.format("\\u%04x", c) : Character.toString(c)));
        return shown.append(text.codePointCount(0, text.length()) > 200 ? "…" : "")
                .toString();
    }

    /** The candidate that is a few slips of the hand away, if there is one. Case counts for nothing. */
    public static Optional<String> nearest(String name, Collection<String> candidates) {
        String typed = name.toLowerCase(Locale.ROOT);
        int best = Math.min(4, Math.max(1, (typed.length() + 1) / 3)) + 1;
        String found = null;
        String ending = null;
        for (String candidate : candidates) {
            String lower = candidate.toLowerCase(Locale.ROOT);
            if (ending == null && lower.endsWith("." + typed)) {
                ending = candidate;
            }
            int distance = Math.abs(lower.length() - typed.length()) < best && typed.length() <= LONGEST
                    ? distance(typed, lower)
                    : best;
            if (distance < best) {
                best = distance;
                found = candidate;
            }
        }
        return Optional.ofNullable(found != null ? found : ending);
    }

    /**
     * Is one surely the other mistyped: in another case, or one slip away? It is stricter than {@link #nearest}, for
     * where any name is allowed: {@code MinDamage} and {@code MaxDamage} are meant to differ, as are {@code Slot1} and
     * {@code Slot2}, or {@code x} and {@code y}.
     */
    public static boolean isSlip(String typed, String meant) {
        if (typed.equalsIgnoreCase(meant)) {
            return !typed.equals(meant);
        }
        String one = typed.toLowerCase(Locale.ROOT);
        String other = meant.toLowerCase(Locale.ROOT);
        return Math.max(one.length(), other.length()) > 2
                && Math.abs(one.length() - other.length()) <= 1
                && !one.replaceAll("\\d", "").equals(other.replaceAll("\\d", ""))
                && distance(one, other) == 1;
    }

    /** The question that suggests a name, with a space before it. */
    public static String didYouMean(String meant) {
        return " Did you mean " + quote(meant) + "?";
    }

    /** What to append to "no such name.": the nearest candidate, else a short list of them all, else nothing. */
    public static String hint(String name, Collection<String> candidates) {
        return nearest(name, candidates)
                .map(Names::didYouMean)
                .orElseGet(() -> candidates.isEmpty() || candidates.size() > MOST_LISTED
                        ? ""
                        : " Known: "
                                + String.join(
                                        ", ",
                                        candidates.stream().map(Names::plain).toList()) + ".");
    }

    /** The mistake of a name that is none of the candidates. Its sentence is the opening, the name and a {@link #hint}. */
    public static CantripException unknown(String opening, String name, Collection<String> candidates) {
        return new CantripException(opening + " " + quote(name) + "." + hint(name, candidates)).aboutUnknown(name);
    }

    /** Edits, where swapping two neighbours is one. */
    private static int distance(String a, String b) {
        int[] older = new int[b.length() + 1];
        int[] previous = IntStream.rangeClosed(0, b.length()).toArray();
        int[] row = new int[b.length() + 1];
        for (int i = 1; i <= a.length(); i++) {
            row[0] = i;
            for (int j = 1; j <= b.length(); j++) {
                int replace = previous[j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                row[j] = Math.min(replace, Math.min(previous[j], row[j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    row[j] = Math.min(row[j], older[j - 2] + 1);
                }
            }
            int[] spare = older;
            older = previous;
            previous = row;
            row = spare;
        }
        return previous[b.length()];
    }

    /** A constant as scripts spell it: {@code SERVER_ONLY} is {@code serverOnly}. */
    @SuppressWarnings("EnumOrdinal") // The number is never stored.
    public static String word(Enum<?> constant) {
        return WORDS.get(constant.getDeclaringClass())[constant.ordinal()];
    }

    private static String spell(Enum<?> constant) {
        String[] parts = constant.name().split("_", -1);
        var word = new StringBuilder(parts[0].toLowerCase(Locale.ROOT));
        for (int i = 1; i < parts.length; i++) {
            word.append(parts[i], 0, Math.min(1, parts[i].length()));
            word.append(parts[i].toLowerCase(Locale.ROOT), Math.min(1, parts[i].length()), parts[i].length());
        }
        return word.toString();
    }

    /** {@code an effect}, {@code a guard}. */
    public static String withArticle(String noun) {
        return ("aeiou".indexOf(noun.charAt(0)) < 0 ? "a " : "an ") + noun;
    }
}
